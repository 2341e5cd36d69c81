libdaemon_a_SOURCES += \
	daemon/core/account/account.h \
	daemon/core/account/boards.c \
	daemon/core/account/days.c \
	daemon/core/account/listing.c daemon/core/account/listing.h \
	daemon/core/account/login.c \
	daemon/core/account/moderation.c daemon/core/account/moderation.h \
	daemon/core/account/order.c daemon/core/account/order.h \
	daemon/core/account/register.c \
	daemon/core/account/roster.c daemon/core/account/roster.h \
	daemon/core/account/sanctions.c \
	daemon/core/account/secret.c daemon/core/account/secret.h \
	daemon/core/account/share.c
