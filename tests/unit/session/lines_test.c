/* Lines in and lines out: order, limits, ends, pastes and callers of other protocols. */
#include "tests/unit/session/talk.h"

static uint64_t moves_made(const struct caller *caller)
{
    struct board_view board;
    ck_assert(view_board(caller->session.player, &board));
    return board.moves;
}

static struct caller *playing_hanoi(void)
{
    struct caller *const caller = person();
    (void)ask(caller, "play hanoi-4\n");
    return caller;
}

static void send_repeated(struct caller *caller, const char *text, size_t times)
{
    struct buffer all = { 0 };
    for (size_t i = 0; i < times; i++)
        buffer_text(&all, text);
    session_receive(&caller->session, all.data, all.length);
    buffer_free(&all);
}

/* Two racers on a puzzle where ring 1 can go off and on for ever. */
static void start_race(struct caller *first, struct caller *second)
{
    (void)ask(first, "join attic rings-9\rready\r");
    assert_has(ask(second, "join attic\nready\n"), "ev go");
    (void)rig_listen(first);
}

SESSION_TEST(a_character_may_come_in_two_reads)
{
    struct caller *const caller = machine();
    ck_assert_str_eq(ask(caller, "name Кат\xd1"), "");
    ck_assert_str_eq(ask(caller, "\x8f\n"), "ok name name=Катя\r\n");
}

SESSION_TEST(junk_that_looks_like_editing_or_telnet_gets_one_error_and_costs_nothing)
{
    static const char *const junk[] = {
        "01 02 03 0a",             /* Ctrl-C */
        "01 15 71 0a",             /* Ctrl-U, then q for quit */
        "ff fe fd 0a",             /* DONT */
        "80 ff ec 0a",             /* the end of the input */
        "00 ff fb 63 ff fd 63 0a", /* WILL and DO */
        "80 ff fa 18 61 0d",       /* a subnegotiation */
    };
    struct caller *const caller = machine();
    for (size_t i = 0; i < COUNT(junk); i++) {
        const char *const heard = ask_hex(caller, junk[i]);
        ck_assert_msg(strncmp(heard, "err ", 4) == 0, "%s got: %s", junk[i], heard);
        assert_count(heard, "\r\n", ==, 1);
        ck_assert_str_eq(ask(caller, "name ann\n"), "ok name name=ann\r\n");
    }
}

SESSION_TEST(bad_lines_get_one_error_each_in_their_turn)
{
    struct caller *const caller = machine();
    send_repeated(caller, "name ann\n", 1);
    send_repeated(caller, "x", rig_settings.limits_line_bytes + 1);
    const char *heard = ask(caller, "\n\n\xc3(\nname bob\n");
    assert_count(heard, "\r\n", ==, 4);
    const char *const order[] = { "ok name name=ann",
                                  "err line_too_long setting=limits.line_bytes limit=16384",
                                  "err bad_text", "ok name name=bob" };
    for (size_t i = 0; i < COUNT(order); i++)
        ck_assert_msg((heard = strstr(heard, order[i])) != NULL, "%s", order[i]);
}

SESSION_TEST(unasked_output_begins_a_line_and_ends_with_the_prompt)
{
    struct caller *const caller = person();
    struct caller *const other = machine();
    (void)ask(caller, "join attic\n");
    (void)ask(other, "join attic\n");
    (void)rig_listen(caller);
    (void)ask(other, "say hello\n");
    const char *const heard = rig_listen(caller);
    ck_assert_ptr_eq(strstr(heard, "\r\n"), heard);
    ck_assert_str_eq(strstr(heard, "hello"), "hello\r\n> ");
}

SESSION_TEST(a_broadcast_reaches_each_machine_alike)
{
    struct caller *const callers[] = { machine(), machine(), machine() };
    (void)ask(callers[0], "name ann\njoin attic\n");
    (void)ask(callers[1], "lang ru\njoin attic\n");
    (void)ask(callers[2], "join attic\n");
    (void)rig_listen(callers[1]);
    (void)ask(callers[0], "say one\nsay two\n");
    ck_assert_str_eq(rig_listen(callers[1]), "ev say name=ann :one\r\nev say name=ann :two\r\n");
    ck_assert_str_eq(rig_listen(callers[2]), buffer_string(&callers[1]->last));
}

SESSION_TEST(an_idle_session_holds_no_buffers)
{
    struct caller *const caller = person();
    (void)ask(caller, "join attic\nhelp\n");
    ck_assert_ptr_null(caller->session.input.bytes.data);
    ck_assert_ptr_null(caller->session.output.bytes.data);
    ck_assert_ptr_null(caller->session.lines.editor.line.data);
}

SESSION_TEST(one_run_takes_only_a_share_of_the_lines)
{
    struct caller *const caller = machine();
    (void)ask(caller, "play rings-9\n");
    send_repeated(caller, "1\n", 500);
    session_run(&caller->session);
    ck_assert_uint_eq(moves_made(caller), 32);
    assert_count(ask(caller, ""), "ok move", ==, 500);
}

SESSION_TEST(commands_run_until_the_output_is_past_its_limit_and_no_further)
{
    rig_settings.limits_output_bytes = 40000;
    struct caller *const caller = machine();
    (void)ask(caller, "play rings-9\n");
    caller->deaf = true;
    send_repeated(caller, "1\n", 5000);
    rig_advance(1000);
    ck_assert_uint_lt(moves_made(caller), 1000);
    ck_assert_uint_gt(session_queued(&caller->session), 40000);
    ck_assert_uint_lt(session_queued(&caller->session), 40100);
    ck_assert_uint_eq(session_unasked(&caller->session), 0);
    caller->deaf = false;
    assert_count(ask(caller, ""), "ok move", ==, 5000);
}

SESSION_TEST(lines_behind_a_penalty_wait_for_it)
{
    struct caller *const caller = machine();
    start_race(caller, machine());
    assert_lacks(ask(caller, "5\n1\n"), "ok move");
    ck_assert_str_eq(wait_ms(caller, 999), "");
    assert_has(wait_ms(caller, 1), "ok move moves=1");
}

SESSION_TEST(a_stopped_reader_hears_whole_lines_and_then_why_it_was_dropped)
{
    struct caller *const stopped = machine();
    struct caller *const other = machine();
    start_race(stopped, other);
    stopped->deaf = true;
    send_repeated(other, "1\n", 100);
    rig_settle();
    ck_assert_uint_gt(session_unasked(&stopped->session), 4000);

    session_give_up(&stopped->session, 10);
    stopped->deaf = false;
    const char *const heard = ask(stopped, "");
    assert_count(heard, "\r\n", ==, 2);
    assert_has(heard, "\r\nev bye reason=slow setting=limits.output_bytes limit=1048576 token=");
    assert_has(rig_listen(other), "ev away");
}

SESSION_TEST(frames_are_skipped_while_output_is_backed_up)
{
    struct caller *const caller = on_screen();
    (void)ask(caller, "/play rings-9\r");
    caller->deaf = true;
    (void)ask(caller, "1");
    const size_t one_frame = session_queued(&caller->session);
    for (int i = 0; i < 50; i++) {
        (void)ask(caller, "1");
        rig_advance(100);
    }
    ck_assert_uint_eq(session_queued(&caller->session), one_frame);
    caller->deaf = false;
    ck_assert_uint_gt(strlen(ask(caller, "")), one_frame);
}

SESSION_TEST(a_rivals_moves_are_drawn_at_a_capped_rate)
{
    struct caller *const caller = person();
    struct caller *const rival = machine();
    start_race(caller, rival);
    (void)ask(caller, "screen force\r");
    (void)wait_ms(caller, 5000);
    unsigned frames = 0;
    for (int ms = 0; ms < 1000; ms += 5) {
        (void)ask(rival, "1\n");
        frames += *wait_ms(caller, 5) != '\0';
    }
    ck_assert_uint_ge(frames, 5);
    ck_assert_uint_le(frames, 25);
}

SESSION_TEST(a_half_close_runs_every_line_even_an_unended_one)
{
    struct caller *const caller = rig_connect();
    send_repeated(caller, "proto 1\nplay rings-3\n1\nboard", 1);
    const char *const heard = half_close(caller);
    assert_has(strstr(heard, "ok move"), "ok board");
    ck_assert(session_over(&caller->session));
}

SESSION_TEST(a_half_close_waits_for_the_end_of_a_demo)
{
    struct caller *const caller = machine();
    (void)ask(caller, "demo hanoi-2 speed=1\n");
    (void)half_close(caller);
    ck_assert(!session_over(&caller->session));
    assert_has(wait_ms(caller, 10000), "ev end");
    ck_assert(session_over(&caller->session));
}

SESSION_TEST(a_half_close_ends_the_session_at_any_prompt)
{
    const char *const said[] = {
        "",      "login ann\n", "screen\n", "screen force\r/na",  "\xd1",         "\xff\xfa\x1f",
        "\x1b[", "learn\n",     "quit\n",   "play hanoi-3\nCA\n", "sandbox\n\xff"
    };
    for (size_t i = 0; i < COUNT(said); i++) {
        struct caller *const caller = rig_connect();
        (void)ask(caller, said[i]);
        (void)half_close(caller);
        ck_assert_msg(session_over(&caller->session), "after %s", said[i]);
        ck_assert_uint_eq(session_queued(&caller->session), 0);
        rig_disconnect_last();
    }
}

SESSION_TEST(iac_eof_is_a_half_close)
{
    struct caller *const caller = machine();
    ck_assert_str_eq(ask(caller, "name ann\xff\xec"
                                 "name bob\n"),
                     "ok name name=ann\r\n");
    ck_assert(session_over(&caller->session));
}

SESSION_TEST(a_paste_is_dropped_from_its_first_mistake_up_to_a_command)
{
    struct caller *const caller = playing_hanoi();
    const char *const heard = ask(caller, "AB\r\nAC\r\nAB\r\nBC\r\n\r\nCA\r\nname ann\r\nBC\r\n");
    assert_has(heard, "line 3 ");
    assert_has(strstr(heard, "lines: 2"), "ann");
    ck_assert_uint_eq(moves_made(caller), 3);
}

SESSION_TEST(a_paste_is_dropped_across_reads_until_a_pause)
{
    struct caller *const caller = playing_hanoi();
    (void)ask(caller, "AB\nAB\n");
    for (int i = 0; i < 10; i++) {
        rig_advance(200);
        (void)ask(caller, "AC\nC");
    }
    assert_has(wait_ms(caller, 250), "line 2 ");
    ck_assert_uint_eq(moves_made(caller), 1);
    (void)ask(caller, "AC\n");
    ck_assert_uint_eq(moves_made(caller), 2);
}

SESSION_TEST(dropping_a_paste_keeps_to_the_share_of_the_loop)
{
    struct caller *const caller = playing_hanoi();
    rig_settings.limits_commands_per_second = 600;
    (void)ask(caller, "AB\nAB\nAC\n");
    rig_step_cost_us = 5000;
    (void)ask(caller, "AC\n");
    (void)ask(caller, "AC\n");
    ck_assert_uint_gt(session_held(&caller->session), 0);
    rig_step_cost_us = 0;
    assert_has(wait_ms(caller, 1000), "lines: 3");
}

SESSION_TEST(a_paste_that_comes_a_line_at_a_time_is_still_a_paste)
{
    struct caller *const caller = playing_hanoi();
    ck_assert_str_eq(ask(caller, "CA\n"), "");
    (void)ask(caller, "AB\n");
    assert_has(wait_ms(caller, 250), "line 1 ");
    ck_assert_uint_eq(moves_made(caller), 0);
}

SESSION_TEST(a_move_made_after_seeing_a_refusal_is_never_dropped)
{
    struct caller *const caller = playing_hanoi();
    (void)ask(caller, "CA\r");
    (void)ask(caller, "\n");
    assert_has(wait_ms(caller, 25), "> ");
    (void)ask(caller, "AB\r\n");
    ck_assert_uint_eq(moves_made(caller), 1);
}

SESSION_TEST(a_move_typed_during_the_penalty_outlives_the_paste)
{
    struct caller *const caller = person();
    start_race(caller, machine());
    (void)ask(caller, "5\n1\n1\n1\n");
    rig_advance(500);
    (void)ask(caller, "1\n");
    rig_advance(500);
    ck_assert_uint_eq(moves_made(caller), 1);
}

SESSION_TEST(machine_mode_never_drops_a_line)
{
    assert_has(ask(machine(), "play hanoi-4\nCA\nAB\n"), "ok move moves=1");
}

SESSION_TEST(an_http_request_runs_nothing)
{
    struct caller *const witness = machine();
    struct caller *const browser = rig_connect();
    (void)ask(witness, "join attic\n");
    const char *const heard = ask(browser, "POST / HTTP/1.1\r\nHost: x\r\n\r\njoin attic\r\n");
    ck_assert_ptr_eq(strstr(heard, "HTTP/1.0 400"), heard);
    assert_has(heard, "telnet localhost 3410");
    ck_assert(session_over(&browser->session));

    struct caller *const long_winded = person();
    send_repeated(long_winded, "POST /", 1);
    send_repeated(long_winded, "x", rig_settings.limits_line_bytes);
    assert_has(ask(long_winded, " HTTP/1.1\r\n\r\njoin attic\r\n"), "not HTTP");
    ck_assert_str_eq(rig_listen(witness), "");
}

SESSION_TEST(ssh_and_tls_are_sent_away)
{
    assert_has(ask(person(), "SSH-2.0-OpenSSH_9.2\r\n"), "not SSH");
    struct caller *const caller = rig_connect();
    ck_assert_str_eq(ask(caller, "\x16"), "");
    assert_has(ask(caller, "\x03\x01"), "3411");
    ck_assert(session_over(&caller->session));
}

SESSION_TEST(a_follower_sees_the_last_move_of_a_burst_without_waiting_for_another)
{
    struct caller *const racer = person();
    struct caller *const watcher = person();
    (void)ask(racer, "name ann\njoin attic hanoi-3\nstart\n");
    (void)ask(watcher, "watch attic\nfollow ann\n");
    (void)ask(racer, "AC\n");
    assert_has(wait_ms(watcher, 1), "Moves 1, left 6.");
    (void)ask(racer, "AB\n");
    (void)ask(racer, "CB\n");
    assert_lacks(wait_ms(watcher, 200), "Moves");
    const char *const look = wait_ms(watcher, 100);
    assert_has(look, "Moves 3, left 4.");
    assert_lacks(look, "Moves 2");
    ck_assert_str_eq(wait_ms(watcher, 10000), "");
}

/* The rig charges as much for being told to wait, so at far higher costs nothing could ever run. */
static const uint64_t step_costs_us[] = { 1, 2, 5, 10, 20, 50 };

SESSION_TEST(a_show_that_takes_all_of_its_share_is_still_drawn_and_can_be_stopped)
{
    struct caller *const caller = on_screen();
    rig_settings.limits_commands_per_second = 600;
    for (size_t i = 0; i < COUNT(step_costs_us); i++) {
        rig_step_cost_us = step_costs_us[i];
        (void)ask(caller, "/demo hanoi-64 speed=max\r");
        (void)wait_ms(caller, 2000);
        ck_assert(core_showing(caller->session.player));
        ck_assert_msg(*wait_ms(caller, 500) != '\0', "no frame at cost %zu", i);
        (void)ask(caller, "/stop\r");
        (void)wait_ms(caller, 1000);
        ck_assert_msg(!core_showing(caller->session.player), "not stopped at cost %zu", i);
    }
}

SESSION_TEST(a_show_that_takes_all_of_its_share_does_not_keep_a_paste_from_ending)
{
    struct caller *const caller = playing_hanoi();
    rig_settings.limits_commands_per_second = 600;
    for (size_t i = 0; i < COUNT(step_costs_us); i++) {
        rig_step_cost_us = step_costs_us[i];
        (void)ask(caller, "AB\nAB\nAC\n");
        core_command(caller->session.player, "demo hanoi-64 speed=max");
        for (unsigned line = 0; line < 200; line++) {
            (void)ask(caller, "AC\n");
            (void)wait_ms(caller, 10);
        }
        (void)wait_ms(caller, 2000);
        ck_assert(core_showing(caller->session.player));
        (void)ask(caller, "stop\n");
        (void)wait_ms(caller, 1000);
        ck_assert_msg(!core_showing(caller->session.player), "not stopped at cost %zu", i);
    }
}
