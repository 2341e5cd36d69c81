libdaemon_a_SOURCES += \
	daemon/net/certificate.c daemon/net/certificate.h \
	daemon/net/clocks.c daemon/net/clocks.h \
	daemon/net/connection.c daemon/net/connection.h \
	daemon/net/facts.h \
	daemon/net/handshaker.c daemon/net/handshaker.h \
	daemon/net/limits.c daemon/net/limits.h \
	daemon/net/listeners.c daemon/net/listeners.h \
	daemon/net/loop.c daemon/net/loop.h \
	daemon/net/net.c daemon/net/net.h \
	daemon/net/refusal.c daemon/net/refusal.h \
	daemon/net/ring.h \
	daemon/net/tcp.c daemon/net/tcp.h \
	daemon/net/tls.c daemon/net/tls.h \
	daemon/net/tls_context.c daemon/net/tls_context.h \
	daemon/net/transport.c daemon/net/transport.h
