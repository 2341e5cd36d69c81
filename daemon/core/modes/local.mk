libdaemon_a_SOURCES += \
	daemon/core/modes/course.c daemon/core/modes/course.h \
	daemon/core/modes/figure.c daemon/core/modes/figure.h \
	daemon/core/modes/lesson.c daemon/core/modes/lesson.h \
	daemon/core/modes/sandbox.c daemon/core/modes/sandbox.h \
	daemon/core/modes/tv.c daemon/core/modes/tv.h
