libdaemon_a_SOURCES += \
	daemon/core/records/account_jobs.h \
	daemon/core/records/board_jobs.h \
	daemon/core/records/club_jobs.h \
	daemon/core/records/cup.h \
	daemon/core/records/game_jobs.h \
	daemon/core/records/job.c daemon/core/records/job.h \
	daemon/core/records/league.c daemon/core/records/league.h \
	daemon/core/records/news.c daemon/core/records/news.h \
	daemon/core/records/news_words.c daemon/core/records/news_words.h \
	daemon/core/records/profile.c daemon/core/records/profile.h \
	daemon/core/records/query.h \
	daemon/core/records/rating.c daemon/core/records/rating.h \
	daemon/core/records/run.c daemon/core/records/run.h \
	daemon/core/records/style.h \
	daemon/core/records/trail.c daemon/core/records/trail.h
