libdaemon_a_SOURCES += \
	daemon/core/account/account.c daemon/core/account/account.h \
	daemon/core/account/boards.c \
	daemon/core/account/days.c \
	daemon/core/account/expiry.c daemon/core/account/expiry.h \
	daemon/core/account/guesses.c daemon/core/account/guesses.h \
	daemon/core/account/key.c daemon/core/account/key.h \
	daemon/core/account/listing.c daemon/core/account/listing.h \
	daemon/core/account/login.c \
	daemon/core/account/moderation.c daemon/core/account/moderation.h \
	daemon/core/account/order.c daemon/core/account/order.h \
	daemon/core/account/password.c daemon/core/account/password.h \
	daemon/core/account/register.c \
	daemon/core/account/roster.c daemon/core/account/roster.h \
	daemon/core/account/sanctions.c daemon/core/account/sanctions.h \
	daemon/core/account/share.c
