# Every test_*.py here is found, run and distributed without being listed, and so is each release's
# folder of data.
TESTS += tests/e2e/run
EXTRA_DIST += tests/e2e/run tests/e2e/pytest.ini \
	$(wildcard $(srcdir)/tests/e2e/*.py $(srcdir)/tests/e2e/harness/*.py) \
	$(wildcard $(srcdir)/tests/e2e/data/[0-9]*)
