check_PROGRAMS += tests/unit/wire/check
TESTS += tests/unit/wire/check
tests_unit_wire_check_SOURCES = $(UNIT_RUNNER) \
	tests/unit/wire/lines_test.c \
	tests/unit/wire/proxy_test.c \
	tests/unit/wire/reading_test.c \
	tests/unit/wire/recorded.h
tests_unit_wire_check_LDADD = $(WITH_PROTOCOL) $(CHECK_LIBS)
EXTRA_DIST += tests/unit/wire/recorded.def
