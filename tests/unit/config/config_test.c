#include "daemon/config/config.h"
#include "tests/unit/runner.h"

#include <stdio.h>
#include <string.h>

static struct config config;
static const struct settings *const settings = &config.settings;

static void release(void)
{
    config_release(&config);
}

static bool parse_with(const char *text, const struct override *overrides, size_t count)
{
    const struct config_source source = { "etc/r.conf", "/home/ann", overrides, count, false };
    release();
    return config_parse(&config, &source, text, strlen(text));
}

static void accept_text(const char *text)
{
    ck_assert_msg(parse_with(text, NULL, 0), "%s: %s", text, buffer_string(&config.errors));
}

static const char *errors_of(const char *text)
{
    ck_assert_msg(!parse_with(text, NULL, 0), "accepted: %s", text);
    return buffer_string(&config.errors);
}

#define CONFIG_TEST(name) TEST_WITH(NULL, release, name)
#define ASSERT_HAS(text, part) ck_assert_msg(strstr(text, part) != NULL, "%s lacks %s", text, part)

CONFIG_TEST(an_empty_file_serves_loopback_only)
{
    accept_text("");
    ck_assert_str_eq(settings->server_listen, "127.0.0.1:3410");
    ck_assert_str_eq(settings->server_tls_listen, "127.0.0.1:3411");
    ck_assert_str_eq(settings->metrics_listen, "off");
}

CONFIG_TEST(public_opens_ports_but_not_named_addresses_or_metrics)
{
    accept_text("[server]\npublic = [2001:db8::1]\nlisten = 23, [::1]:5\n[metrics]\nlisten = 9\n");
    ck_assert_str_eq(settings->server_public, "2001:db8::1");
    ck_assert_str_eq(settings->server_listen, "*:23 [::1]:5");
    ck_assert_str_eq(settings->server_tls_listen, "*:3411");
    ck_assert_str_eq(settings->metrics_listen, "127.0.0.1:9");
}

CONFIG_TEST(a_password_is_taken_whole)
{
    static const char *const rows[][2] = {
        { "two words", "two words" },
        { "a ; b # c", "a ; b # c" },
        { "#hash", "#hash" },
        { ";semi", ";semi" },
        { "a=b:c", "a=b:c" },
        { "\"a ; b\" # note", "a ; b" },
        { "'it's'", "it's" },
        { "\"half", "\"half" },
        { "\"a\" and b", "\"a\" and b" },
        { "\"\"q\"\"", "\"q\"" },
        { "пароль  ", "пароль" },
        { "[x]", "[x]" },
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        char text[128];
        snprintf(text, sizeof text, "[server]\npassword = %s\n", rows[i][0]);
        accept_text(text);
        ck_assert_str_eq(settings->server_password, rows[i][1]);
    }
}

CONFIG_TEST(a_password_that_may_hold_a_comment_earns_a_warning_without_it)
{
    accept_text("[server]\npassword = hunter2 ; mine\n");
    ASSERT_HAS(buffer_string(&config.warnings), "etc/r.conf:2: the ; and what follows");
    ck_assert_ptr_null(strstr(config.warnings.data, "hunter2"));
}

CONFIG_TEST(other_values_may_end_in_a_comment)
{
    accept_text(
        "[race] ; x\ngrace = 7 ; s\npenalty=8\t# s\n[server]\ndata = /a#b # c\nmotd = ; no");
    ck_assert_uint_eq(settings->race_grace, 7);
    ck_assert_uint_eq(settings->race_penalty, 8);
    ck_assert_str_eq(settings->server_data, "/a#b");
    ck_assert_str_eq(settings->server_motd, "");
}

CONFIG_TEST(a_name_keeps_a_number_sign_that_is_no_comment)
{
    accept_text("[server]\nname = Room #5\nuser = games # not root\n");
    ck_assert_str_eq(settings->server_name, "Room #5");
    ck_assert_str_eq(settings->server_user, "games");
}

CONFIG_TEST(long_lines_are_neither_split_nor_cut)
{
    char text[2048];
    snprintf(text, sizeof text, "#%0500d\n[server]\npassword = %01023d\n", 0, 1);
    accept_text(text);
    ck_assert_uint_eq(strlen(settings->server_password), 1023);
    snprintf(text, sizeof text, "[server]\npassword = %01024d\n", 1);
    ck_assert_str_eq(errors_of(text), "etc/r.conf:2: server.password takes at most 1023 bytes\n");
}

CONFIG_TEST(layout_and_letter_case_do_not_matter)
{
    accept_text(
        "\xef\xbb\xbfrace.penalty=4\r\n  [ Race ]\r\n\tGRACE\u00a0: 5\r\n   ready-wait = 6\r\n"
        "# caf\xe9\r\n[server]\rtls_only = ON");
    ck_assert_uint_eq(settings->race_penalty, 4);
    ck_assert_uint_eq(settings->race_grace, 5);
    ck_assert_uint_eq(settings->race_ready_wait, 6);
    ck_assert(settings->server_tls_only);
}

CONFIG_TEST(a_second_byte_order_mark_does_not_spoil_the_first_key)
{
    accept_text("\ufeff\ufeffrace.grace = 4");
    ck_assert_uint_eq(settings->race_grace, 4);
}

CONFIG_TEST(flags_win_and_paths_start_where_they_were_written)
{
    const struct override flags[] = { { "--set", "race.grace", "9" },
                                      { "--data", "server.data", "d" } };
    ck_assert(parse_with("[race]\ngrace = 1\n[server]\nmotd = m.txt\n", flags, COUNT(flags)));
    ck_assert_uint_eq(settings->race_grace, 9);
    ck_assert_str_eq(settings->server_data, "/home/ann/d");
    ck_assert_str_eq(settings->server_motd, "/home/ann/etc/m.txt");
}

CONFIG_TEST(a_repeated_key_takes_the_later_value_and_says_so)
{
    accept_text("[race]\ngrace = 1\ngrace = 2\n");
    ck_assert_uint_eq(settings->race_grace, 2);
    ck_assert_str_eq(buffer_string(&config.warnings),
                     "etc/r.conf:3: this race.grace replaces the one on line 2\n");
}

CONFIG_TEST(a_misspelt_name_gets_the_nearest)
{
    static const char *const rows[][2] = {
        { "[server]\npasword = x", "did you mean server.password?" },
        { "[race]\ncountdwon = 1", "did you mean race.countdown?" },
        { "[limit]\nrooms = 1", "limits.rooms (rooms under [limits])?" },
        { "[server]\ngrace = 1", "race.grace (grace under [race])?" },
        { "password = x", "server.password (password under [server])?" },
        { "[tls]\ncert = x", "did you mean tls.certificate?" },
        { "[metrics]\nlisen = 1", "did you mean metrics.listen?" },
        { "[server]\nzzzzzzzz = 1", "lists them all" },
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        const char *const errors = errors_of(rows[i][0]);
        ASSERT_HAS(errors, rows[i][1]);
    }
}

CONFIG_TEST(each_fault_names_its_line_and_cause)
{
    static const char *const rows[][2] = {
        { "[race]\ngrace = 2m", "race.grace takes a whole number from 0 to 86400" },
        { "[race]\ngrace = -1", "not \"-1\"" },
        { "[race]\ngrace = 86401", "from 0 to 86400" },
        { "[race]\ngrace = 4294967297", "from 0 to 86400" },
        { "[race]\ngrace =", "whole number" },
        { "[race]\ngrace 5", "expected KEY = VALUE" },
        { "[race]\ngrace ; was = 5", "expected KEY = VALUE" },
        { "\n[race", "a heading is" },
        { "\n[server] password = x", "a heading is" },
        { "[server]\ntls_only = maybe", "yes or no" },
        { "[server]\nlanguage = de", "en or ru" },
        { "[server]\nlisten = 1.2.3.4", "ADDRESS:PORT" },
        { "[server]\nlisten = 1.2.3.4:65536", "ADDRESS:PORT" },
        { "[server]\nlisten = ::1:80", "[IPV6]:PORT" },
        { "[server]\nlisten = 1.2.3.400:1", "ADDRESS:PORT" },
        { "[server]\npublic = example.org:3410", "no port" },
        { "[server]\ndata = ~/x", "only a shell" },
        { "[server]\nname = caf\xe9", "UTF-8" },
        { "[server]\nname = a\x1b[2J", "control characters" },
        { "[tls]\nkey = k.pem", "needs tls.certificate" },
        { "[server]\npassword = \"x \"", "space at either end" },
        { "[server]\nlisten = off\ntls_listen = OFF", "nobody could connect" },
        { "[server]\ntls_only = yes\ntls_listen = off", "nobody could play" },
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        const char *const errors = errors_of(rows[i][0]);
        ASSERT_HAS(errors, "etc/r.conf:2: ");
        ASSERT_HAS(errors, rows[i][1]);
        ck_assert_ptr_null(strchr(errors, '\x1b'));
    }
}

CONFIG_TEST(every_fault_is_reported_and_none_shows_a_password)
{
    const char *const errors =
        errors_of("[server]\npasword = hunter2\nhunter2\npassword = hunter2\t!\n"
                  "password hunter2=x\n");
    ASSERT_HAS(errors, ":2: ");
    ASSERT_HAS(errors, ":3: ");
    ASSERT_HAS(errors, ":4: ");
    ASSERT_HAS(errors, ":5: ");
    ck_assert_ptr_null(strstr(errors, "hunter2"));
}

TEST(a_refused_value_changes_nothing)
{
    static struct settings before;
    static struct settings after;
    settings_default(&before);
    settings_default(&after);
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        struct problem why;
        ck_assert(!setting_assign(&after, &setting_table[i], "1\n", &why));
        ck_assert_str_eq(why.word, setting_table[i].name);
        ck_assert(setting_same(&setting_table[i], &before, &after));
    }
}

/* The manual and the sample file start a section wherever the table does. */
TEST(the_rows_of_a_section_stand_together)
{
    for (size_t i = 1; i < SETTING_COUNT; i++) {
        const bool opens = strcmp(setting_table[i].section, setting_table[i - 1].section) != 0;
        for (size_t j = 0; opens && j < i; j++)
            ck_assert_str_ne(setting_table[i].section, setting_table[j].section);
    }
}
