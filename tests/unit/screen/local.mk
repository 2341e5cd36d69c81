check_PROGRAMS += tests/unit/screen/check
TESTS += tests/unit/screen/check
tests_unit_screen_check_SOURCES = $(UNIT_RUNNER) \
	tests/unit/screen/club_test.c \
	tests/unit/screen/first_minute_test.c \
	tests/unit/screen/frames_test.c \
	tests/unit/screen/goal_test.c \
	tests/unit/screen/grid_test.c \
	tests/unit/screen/keys_test.c \
	tests/unit/screen/sprint_test.c \
	tests/unit/screen/looks_test.c \
	tests/unit/screen/model.c tests/unit/screen/model.h \
	tests/unit/screen/player.c tests/unit/screen/player.h \
	tests/unit/text/scene.c tests/unit/text/scene.h
tests_unit_screen_check_LDADD = $(WITH_DAEMON) $(CHECK_LIBS)
