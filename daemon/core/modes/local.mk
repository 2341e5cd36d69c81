libdaemon_a_SOURCES += \
	daemon/core/modes/course.c daemon/core/modes/course.h \
	daemon/core/modes/hanoi_figures.c daemon/core/modes/hanoi_figures.h \
	daemon/core/modes/hanoi_lessons.c \
	daemon/core/modes/lesson.c daemon/core/modes/lesson.h \
	daemon/core/modes/lesson_page.c daemon/core/modes/lesson_page.h \
	daemon/core/modes/london_lessons.c \
	daemon/core/modes/rings_lessons.c \
	daemon/core/modes/sandbox.c daemon/core/modes/sandbox.h \
	daemon/core/modes/tv.c daemon/core/modes/tv.h
