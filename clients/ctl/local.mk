bin_PROGRAMS += clients/ringracectl
clients_ringracectl_SOURCES = clients/ctl/main.c \
	clients/ctl/backup.c clients/ctl/backup.h \
	clients/ctl/call.c clients/ctl/call.h \
	clients/ctl/json.c clients/ctl/json.h
clients_ringracectl_LDADD = $(WITH_PROTOCOL) $(JSON_LIBS)
