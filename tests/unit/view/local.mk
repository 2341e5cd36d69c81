check_PROGRAMS += tests/unit/view/check
TESTS += tests/unit/view/check
tests_unit_view_check_SOURCES = $(UNIT_RUNNER) tests/unit/view/board_test.c \
	tests/unit/view/goal_test.c \
	tests/unit/view/phrase_test.c tests/unit/view/wrap_test.c
tests_unit_view_check_LDADD = $(WITH_PROTOCOL) $(CHECK_LIBS)
