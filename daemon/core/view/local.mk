libdaemon_a_SOURCES += \
	daemon/core/view/view.c daemon/core/view/view.h
