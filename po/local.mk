# Each is compiled into the programs.
CATALOGUES = po/ru.po

BUILT_SOURCES += $(CATALOGUES:.po=.inc)
CLEANFILES += $(CATALOGUES:.po=.inc) po/ringrace.pot
EXTRA_DIST += $(CATALOGUES) po/compile po/phrases
PHONY_TARGETS += pot

protocol/view/catalogue.$(OBJEXT): $(CATALOGUES:.po=.inc)

po/%.inc: po/%.po $(srcdir)/po/compile
	$(AM_V_GEN)$(MKDIR_P) po && $(srcdir)/po/compile $< >$@.tmp && mv $@.tmp $@

pot:
	$(MKDIR_P) po && $(srcdir)/po/phrases template >po/ringrace.pot
