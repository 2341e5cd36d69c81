check_PROGRAMS += tests/unit/club/check
TESTS += tests/unit/club/check
tests_unit_club_check_SOURCES = $(UNIT_RUNNER) $(CORE_HARNESS) \
	tests/unit/account/visitors.c tests/unit/account/visitors.h \
	tests/unit/core/sprinters.c tests/unit/core/sprinters.h \
	tests/unit/club/friends.c tests/unit/club/friends.h \
	tests/unit/club/arrival_test.c tests/unit/club/challenge_test.c tests/unit/club/class_test.c \
	tests/unit/club/cup_test.c tests/unit/club/league_test.c tests/unit/club/rating_test.c
tests_unit_club_check_LDADD = $(WITH_DAEMON) $(CHECK_LIBS)
EXTRA_DIST += tests/unit/club/ratings.tsv
