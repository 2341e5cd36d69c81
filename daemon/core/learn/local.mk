libdaemon_a_SOURCES += \
	daemon/core/learn/compare.c \
	daemon/core/learn/course.c daemon/core/learn/course.h \
	daemon/core/learn/figures.c daemon/core/learn/figures.h \
	daemon/core/learn/learn.h \
	daemon/core/learn/lesson.c \
	daemon/core/learn/sandbox.c
