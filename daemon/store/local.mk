libdaemon_a_SOURCES += \
	daemon/store/accounts.c daemon/store/accounts.h \
	daemon/store/admission.c daemon/store/admission.h \
	daemon/store/archive.c daemon/store/archive.h \
	daemon/store/bulletin.c daemon/store/bulletin.h \
	daemon/store/challenges.c daemon/store/challenges.h \
	daemon/store/clubs.c daemon/store/clubs.h \
	daemon/store/database.c daemon/store/database.h \
	daemon/store/history.c daemon/store/history.h \
	daemon/store/honours.c daemon/store/honours.h \
	daemon/store/logins.c daemon/store/logins.h \
	daemon/store/members.c daemon/store/members.h \
	daemon/store/packing.c daemon/store/packing.h \
	daemon/store/progress.c daemon/store/progress.h \
	daemon/store/query.h \
	daemon/store/races.c daemon/store/races.h \
	daemon/store/ranks.c daemon/store/ranks.h \
	daemon/store/ratings.c daemon/store/ratings.h \
	daemon/store/recovery.c daemon/store/recovery.h \
	daemon/store/row.c daemon/store/row.h \
	daemon/store/schema.c daemon/store/schema.h \
	daemon/store/sql.c daemon/store/sql.h \
	daemon/store/store.c daemon/store/store.h \
	daemon/store/upkeep.c daemon/store/upkeep.h \
	daemon/store/wal.c daemon/store/wal.h
