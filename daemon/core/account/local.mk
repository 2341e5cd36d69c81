libdaemon_a_SOURCES += \
	daemon/core/account/account.c daemon/core/account/account.h \
	daemon/core/account/expiry.c daemon/core/account/expiry.h \
	daemon/core/account/guesses.c daemon/core/account/guesses.h \
	daemon/core/account/key.c daemon/core/account/key.h \
	daemon/core/account/password.c daemon/core/account/password.h \
	daemon/core/account/roster.c daemon/core/account/roster.h \
	daemon/core/account/sanctions.c daemon/core/account/sanctions.h
