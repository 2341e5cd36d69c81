libprotocol_a_SOURCES += \
	protocol/wire/command.c protocol/wire/command.h \
	protocol/wire/message.c protocol/wire/message.h \
	protocol/wire/tables/all.def protocol/wire/tables/accounts.def \
	protocol/wire/tables/boards.def protocol/wire/tables/learn.def \
	protocol/wire/tables/play.def protocol/wire/tables/rooms.def \
	protocol/wire/tables/session.def protocol/wire/tables/sprint.def \
	protocol/wire/tables/clubs.def protocol/wire/tables/rivals.def \
	protocol/wire/tables/state.def protocol/wire/tables/shows.def
