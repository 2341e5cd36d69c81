check_PROGRAMS += tests/unit/input/check
TESTS += tests/unit/input/check
tests_unit_input_check_SOURCES = $(UNIT_RUNNER) \
	tests/unit/input/decode_test.c \
	tests/unit/input/grammar_test.c \
	tests/unit/input/reader_test.c \
	tests/unit/input/replay_file_test.c \
	tests/unit/input/unicode_test.c
tests_unit_input_check_LDADD = $(WITH_PROTOCOL) $(CHECK_LIBS)
EXTRA_DIST += tests/e2e/data/format-1.replay
