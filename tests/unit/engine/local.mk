check_PROGRAMS += tests/unit/engine/check
TESTS += tests/unit/engine/check
tests_unit_engine_check_SOURCES = $(UNIT_RUNNER) \
	tests/unit/engine/support.c tests/unit/engine/support.h \
	tests/unit/engine/minimums.def \
	tests/unit/engine/code_test.c \
	tests/unit/engine/distance_test.c \
	tests/unit/engine/family_test.c \
	tests/unit/engine/generate_test.c \
	tests/unit/engine/scramble_test.c \
	tests/unit/engine/london_minimums.def tests/unit/engine/london_test.c \
	tests/unit/engine/rules_test.c
tests_unit_engine_check_LDADD = $(WITH_PROTOCOL) $(CHECK_LIBS)
