check_PROGRAMS += tests/unit/store/check
TESTS += tests/unit/store/check
tests_unit_store_check_SOURCES = $(UNIT_RUNNER) \
	tests/unit/store/fixture.c tests/unit/store/fixture.h \
	tests/unit/store/boards_test.c \
	tests/unit/store/faults_test.c \
	tests/unit/store/keeping_test.c \
	tests/unit/store/packing_test.c \
	tests/unit/store/schema_test.c \
	tests/unit/store/wal_test.c tests/unit/store/work_test.c
tests_unit_store_check_LDADD = $(WITH_DAEMON) $(CHECK_LIBS)
EXTRA_DIST += tests/unit/store/version-1.sql
