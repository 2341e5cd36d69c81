libprotocol_a_SOURCES += protocol/control/control.c protocol/control/control.h \
	protocol/control/control.def protocol/control/facts.c protocol/control/facts.h
