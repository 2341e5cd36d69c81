SCARCITY = tests/sim/scarcity.c tests/sim/scarcity.h
WRAP_ALLOCATIONS = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup,--wrap=free

if LINKER_WRAPS
check_PROGRAMS += tests/sim/simulate
TESTS += tests/sim/simulate
endif
SIMULATION = $(CORE_WORLD) tests/sim/referee.c tests/sim/referee.h
tests_sim_simulate_SOURCES = $(SIMULATION) $(SCARCITY) tests/sim/simulate.c \
	tests/sim/auditor.c tests/sim/auditor.h
tests_sim_simulate_LDFLAGS = $(AM_LDFLAGS) $(WRAP_ALLOCATIONS)
tests_sim_simulate_LDADD = $(WITH_DAEMON)

tests/fuzz/command_fuzz: tests/unit/core/world.$(OBJEXT) tests/sim/referee.$(OBJEXT)
