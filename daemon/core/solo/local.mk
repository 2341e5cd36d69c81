libdaemon_a_SOURCES += \
	daemon/core/solo/campaign.c daemon/core/solo/campaign.h \
	daemon/core/solo/solo.c daemon/core/solo/solo.h
