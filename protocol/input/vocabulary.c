/* What the words in a line of moves mean, whichever family is played. A new wording or language
 * needs only rows here. */
#include <assert.h>
#include <string.h>

#include "protocol/input/token.h"

/* clang-format off */
#define FROM(word) { word, TOKEN_FROM, 0, false }
#define EITHER(word) { word, TOKEN_FROM, FROM_OR_TO, false }
#define ARROW(word) { word, TOKEN_ARROW, 0, false }
#define TO(word) { word, TOKEN_TO, 0, false }
#define VIA(word) { word, TOKEN_VIA, 0, false }
#define ON(word) { word, TOKEN_ON, 0, false }
#define OFF(word) { word, TOKEN_OFF, 0, false }
#define RAISE(word) { word, TOKEN_RAISE, 0, false }
#define LOWER(word) { word, TOKEN_LOWER, 0, false }
#define VERB(word) { word, TOKEN_VERB, 0, false }
#define STEP(word) { word, TOKEN_STEP, 0, false }
#define PIECE(word) { word, TOKEN_PIECE, 0, false }
#define PEG(word) { word, TOKEN_PEG, 0, false }
#define FILLER(word) { word, TOKEN_FILLER, 0, false }
#define NOT(word) { word, TOKEN_NOT, 0, false }
#define PIECES(word) { word, TOKEN_PIECES, 0, false }
#define MEASURE(word) { word, TOKEN_MEASURE, 0, false }
#define LIST(word) { word, TOKEN_LIST, 0, false }
#define TOTAL(word) { word, TOKEN_TOTAL, 0, false }
#define TITLE(word) { word, TOKEN_TITLE, 0, false }
#define SIDE(word, value) { word, TOKEN_SIDE, value, false }
#define ROLE(word, value) { word, TOKEN_ROLE, value, false }
#define NUMBER(word, value) { word, TOKEN_NUMBER, value, false }
#define ORDINAL(word, value) { word, TOKEN_NUMBER, value, true }

static const struct meaning words[] = {
    /* The commonest words. Where two rows fit a word, the earlier counts. */
    VERB("move"),
    PIECE("disc"), PIECE("disk"), PIECE("ring"),
    FROM("from"),
    TO("to"),
    ON("on"),
    OFF("off"),
    VERB("take"), VERB("put"),
    PEG("peg"), PEG("rod"), PEG("tower"),

    /* English */
    VERB("moving"), VERB("moved"), VERB("mv"), VERB("shift*"), VERB("transfer*"), VERB("place"),
    VERB("placed"), VERB("placing"), VERB("taking"), VERB("took"), VERB("putting"), VERB("carry"),
    VERB("slide"), VERB("pick"), VERB("lift"), VERB("drop"), VERB("toggle"), VERB("flip"),
    PIECE("plate"), PIECE("piece"), PIECE("block"), PIECE("ball"), PIECE("bead"),
    PIECES("discs"), PIECES("disks"), PIECES("plates"), PIECES("balls"), PIECES("beads"),
    PEG("pole"), PEG("pin"), PEG("post"), PEG("stack"), PEG("needle"), PEG("column"),
    PEG("pillar"), PEG("stick"), PEG("spindle"), PEG("position"), PEG("sword"), PEG("bar"),
    TO("into"), TO("toward"), TO("towards"),
    ON("onto"),
    VIA("via"), VIA("using"), VIA("through"),
    RAISE("up"), RAISE("add"), RAISE("attach"), RAISE("mount"), RAISE("replace"),
    LOWER("down"), LOWER("remov*"), LOWER("detach"),
    STEP("step"), STEP("turn"), STEP("iteration"),
    FILLER("the"), FILLER("top"), FILLER("topmost"), FILLER("upper"), FILLER("it"), FILLER("and"),
    FILLER("then"), FILLER("now"), FILLER("next"), FILLER("finally"), FILLER("please"),
    FILLER("of"), FILLER("is"), FILLER("was"), FILLER("goes"), FILLER("go"), FILLER("over"),
    FILLER("back"), FILLER("number"), FILLER("no"), FILLER("nr"), FILLER("size"),
    FILLER("id"), FILLER("action"), FILLER("info"), FILLER("debug"), FILLER("br"),
    NOT("not"), NOT("don"), NOT("doesn"), NOT("didn"), NOT("cannot"), NOT("can"), NOT("never"),
    NOT("invalid"), NOT("illegal"), NOT("error"), NOT("undo*"), NOT("instead"), NOT("or"),
    SIDE("left", PLACE_FIRST), SIDE("leftmost", PLACE_FIRST),
    SIDE("middle", PLACE_BETWEEN), SIDE("mid", PLACE_BETWEEN), SIDE("center", PLACE_BETWEEN),
    SIDE("centre", PLACE_BETWEEN),
    SIDE("right", PLACE_LAST), SIDE("rightmost", PLACE_LAST),
    ROLE("source", PLACE_FIRST), ROLE("src", PLACE_FIRST), ROLE("start", PLACE_FIRST),
    ROLE("orig*", PLACE_FIRST), ROLE("beg", PLACE_FIRST),
    ROLE("aux*", PLACE_BETWEEN), ROLE("spare", PLACE_BETWEEN), ROLE("helper", PLACE_BETWEEN),
    ROLE("temp*", PLACE_BETWEEN), ROLE("tmp", PLACE_BETWEEN), ROLE("intermediate", PLACE_BETWEEN),
    ROLE("buf*", PLACE_BETWEEN),
    ROLE("dest*", PLACE_LAST), ROLE("dst", PLACE_LAST), ROLE("target", PLACE_LAST),
    ROLE("end", PLACE_LAST), ROLE("goal", PLACE_LAST),
    ORDINAL("first", 1), ORDINAL("smallest", 1),
    ORDINAL("second", 2),
    ORDINAL("third", 3),
    ORDINAL("fourth", 4),
    NUMBER("one", 1), NUMBER("two", 2), NUMBER("three", 3), NUMBER("four", 4), NUMBER("five", 5),
    NUMBER("six", 6), NUMBER("seven", 7), NUMBER("eight", 8), NUMBER("nine", 9),
    LIST("moves"), LIST("steps"), LIST("solution*"), LIST("sequence"), LIST("result*"),
    LIST("output"), LIST("answer"),
    TOTAL("total*"), TOTAL("count"), TOTAL("minim*"), TOTAL("optimal"), TOTAL("enter"),
    TOTAL("input"), TOTAL("many"), TOTAL("solved"), TOTAL("solving"), TOTAL("done"),
    TOTAL("finished"), TOTAL("complete*"), TOTAL("success*"), TOTAL("elapsed"), TOTAL("time"),
    TOTAL("seconds"), TOTAL("initial"), TOTAL("final"), TOTAL("state"), TOTAL("towers"),
    TOTAL("pegs"), TOTAL("rods"),
    TITLE("hanoi"), TITLE("rings"), TITLE("london"),

    /* Russian */
    TOTAL("всего"), TOTAL("итог*"), TOTAL("количеств*"), TOTAL("числ*"), TOTAL("введите"),
    TOTAL("миним*"), TOTAL("готово"), TOTAL("решен"), TOTAL("решена"), TOTAL("решено"),
    TOTAL("время"), TOTAL("башни"),
    LIST("ходы"), LIST("ходов"), LIST("хода"), LIST("шаги"), LIST("шагов"), LIST("шага"),
    LIST("решение"), LIST("перемещений"), LIST("ответ"),
    TITLE("ханой*"), TITLE("колец"), TITLE("лондон*"),
    PIECES("диски"), PIECES("дисков"), PIECES("диска"), PIECES("кольца"),
    PIECES("шары"), PIECES("шаров"), PIECES("шара"),
    PIECE("диск"), PIECE("кольцо"), PIECE("блин"), PIECE("шар"), PIECE("шарик"),
    VERB("перем*"), VERB("перен*"), VERB("перел*"), VERB("перекл*"), VERB("перест*"),
    VERB("полож*"), VERB("взять"), VERB("возьм*"), VERB("бер*"),
    PEG("стерж*"), PEG("штыр*"), PEG("башн*"), PEG("столб*"), PEG("колыш*"), PEG("шпил*"),
    PEG("ось"), PEG("оси"), PEG("меч*"),
    FROM("с"), FROM("со"), FROM("из"), FROM("от"),
    TO("на"), TO("в"), TO("во"), TO("к"),
    VIA("через"),
    RAISE("наде*"), RAISE("вверх"),
    LOWER("сня*"), LOWER("сним*"), LOWER("вниз"),
    STEP("шаг"), STEP("ход"),
    FILLER("верхн*"), FILLER("номер"), FILLER("и"), FILLER("затем"), FILLER("потом"),
    FILLER("его"),
    NOT("не"), NOT("нельзя"), NOT("ошибк*"), NOT("отмен*"), NOT("или"),
    SIDE("лев*", PLACE_FIRST),
    SIDE("средн*", PLACE_BETWEEN), SIDE("центр*", PLACE_BETWEEN),
    SIDE("прав*", PLACE_LAST),
    ROLE("исходн*", PLACE_FIRST), ROLE("начальн*", PLACE_FIRST),
    ROLE("вспомог*", PLACE_BETWEEN), ROLE("промежут*", PLACE_BETWEEN),
    ROLE("целев*", PLACE_LAST), ROLE("конечн*", PLACE_LAST),
    ORDINAL("перв*", 1),
    ORDINAL("втор*", 2),
    ORDINAL("трет*", 3),
    ORDINAL("четверт*", 4),

    /* German, French, Spanish, Portuguese and Italian */
    VERB("beweg*"), VERB("verschieb*"), VERB("lege"), VERB("déplac*"), VERB("mover"),
    VERB("mueve"), VERB("mueva"), VERB("mova"), VERB("sposta*"), VERB("muovi"),
    PIECE("scheibe"), PIECE("disque"), PIECE("disco"),
    PIECES("scheiben"), PIECES("disques"), PIECES("discos"), PIECES("dischi"),
    PEG("stab"), PEG("turm"), PEG("tour"), PEG("tige"), PEG("torre"), PEG("poste"), PEG("pino"),
    PEG("piolo"),
    FROM("von"), FROM("vom"), FROM("de"), FROM("del"), FROM("desde"), FROM("da"), EITHER("do"),
    FROM("du"), FROM("dal"), FROM("dalla"),
    TO("nach"), TO("zu"), TO("zum"), TO("auf"), TO("vers"), TO("à"), TO("a"), TO("al"),
    TO("hacia"), TO("para"), TO("au"), TO("alla"),
    STEP("schritt"), STEP("zug"), STEP("étape"), STEP("paso"), STEP("passo"),
    STEP("movim*"),
    ROLE("inicial", PLACE_FIRST), ROLE("quelle", PLACE_FIRST), ROLE("ziel", PLACE_LAST),
    FILLER("die"), FILLER("le"), FILLER("la"), FILLER("el"), FILLER("o"), FILLER("il"),
    FILLER("topo"),
    NOT("nicht"), NOT("pas"), NOT("não"), NOT("non"),

    /* Dutch, Swedish, Polish, Ukrainian, Indonesian and Vietnamese */
    VERB("verplaats"), VERB("flytta"), VERB("przen*"), VERB("pindah*"), VERB("chuyen"),
    VERB("chuyển"),
    PIECE("schijf"), PIECE("skiva"), PIECE("krążek"), PIECE("dysk"), PIECE("cakram"),
    PIECE("piring*"), PIECE("dia"), PIECE("đĩa"),
    PEG("tiang"), PEG("cot"), PEG("cột"), PEG("cọc"),
    FROM("van"), FROM("från"), FROM("z"), FROM("ze"), FROM("з"), FROM("зі"), FROM("dari"),
    FROM("tu"), FROM("từ"),
    TO("naar"), TO("till"), TO("na"), TO("ke"), TO("sang"), TO("đến"),
    STEP("stap"), STEP("krok"), STEP("крок"), STEP("langkah"), STEP("bước"),
    NOT("niet"), NOT("inte"), NOT("nie"), NOT("tidak"), NOT("khong"), NOT("không"),
};

/* A word comes before any shorter one that it begins with. */
static const struct meaning unspaced[] = {
    /* Chinese */
    TITLE("汉诺塔"), TITLE("漢諾塔"), TITLE("河内塔"), TITLE("九连环"), TITLE("九連環"),
    LIST("步骤如下"), LIST("解法"),
    TOTAL("总"), TOTAL("總"), TOTAL("共"), TOTAL("请输入"), TOTAL("完成"), TOTAL("次数"),
    TOTAL("步数"), TOTAL("最少"), TOTAL("结束"),
    FILLER("上面"), FILLER("上的"), FILLER("顶部"), FILLER("第"), FILLER("把"), FILLER("将"),
    FILLER("將"), FILLER("的"), FILLER("子"), FILLER("圆"), FILLER("圓"), FILLER("编号"),
    FILLER("为"),
    STEP("步骤"), STEP("步"), STEP("次"),
    VERB("移动"), VERB("移動"), VERB("移"), VERB("挪"), VERB("搬"), VERB("放"),
    PIECE("盘"), PIECE("盤"), PIECE("碟"), PIECE("环"), PIECE("環"),
    PEG("柱"), PEG("塔"), PEG("杆"), PEG("座"), PEG("针"),
    FROM("从"), FROM("從"), FROM("由"),
    TO("到"), TO("至"), TO("向"),
    VIA("借助"), VIA("经过"),
    RAISE("上"), RAISE("装"),
    LOWER("下"), LOWER("卸"), LOWER("取"),
    MEASURE("个"), MEASURE("個"), MEASURE("层"), MEASURE("層"),
    NOT("不"), NOT("无法"), NOT("错误"),
    SIDE("左", PLACE_FIRST),
    SIDE("中间", PLACE_BETWEEN), SIDE("中", PLACE_BETWEEN),
    SIDE("右", PLACE_LAST),

    /* Japanese and Korean put "from" after the source, where an arrow would stand. */
    ARROW("から"), ARROW("에서"),
    TITLE("ハノイ"), TITLE("하노이"), TOTAL("枚数"), TOTAL("回数"), TOTAL("횟수"), TOTAL("총"),
    PIECE("円盤"), PIECE("円板"), PIECE("원반"), PIECE("원판"),
    PEG("軸"), PEG("棒"), PEG("기둥"),
    STEP("手目"), STEP("回目"),
    VERB("이동"), VERB("옮깁니다"), VERB("옮긴다"), VERB("옮김"),
    MEASURE("枚"), MEASURE("개"),
    FILLER("を"), FILLER("に"), FILLER("へ"), FILLER("の"), FILLER("します"), FILLER("する"),
    FILLER("す"), FILLER("을"), FILLER("를"), FILLER("으로"), FILLER("로"), FILLER("번"),
    FILLER("합니다"),
};
/* clang-format on */

enum { KEY_BYTES = 3, BUCKET_BITS = 11 };

/* A table's rows by their first bytes, in chains that keep the table's order. Rows count from 1. */
struct index {
    uint16_t first[1 << BUCKET_BITS];
    uint16_t next[1 + (COUNT(words) > COUNT(unspaced) ? COUNT(words) : COUNT(unspaced))];
};

/* Written before main(), and only read from then on. */
static struct index words_index, unspaced_index;

static uint32_t bucket_of(const char *text)
{
    uint32_t key = 0;
    for (size_t i = 0; i < KEY_BYTES && text[i] != '\0'; i++)
        key = key << 8 | (unsigned char)text[i];
    return key * UINT32_C(0x9e3779b1) >> (32 - BUCKET_BITS);
}

static void index_rows(struct index *index, const struct meaning *rows, uint16_t count)
{
    for (uint16_t row = count; row > 0; row--) {
        const char *const word = rows[row - 1].word;
        assert(memchr(word, '*', KEY_BYTES) == NULL);
        index->next[row] = index->first[bucket_of(word)];
        index->first[bucket_of(word)] = row;
    }
}

__attribute__((constructor)) static void index_tables(void)
{
    index_rows(&words_index, words, COUNT(words));
    index_rows(&unspaced_index, unspaced, COUNT(unspaced));
}

static bool matches(const char *pattern, const char *word)
{
    while (*pattern == *word && *word != '\0') {
        pattern++;
        word++;
    }
    return *pattern == '*' || *pattern == *word;
}

const struct meaning *vocabulary_find(const struct meaning *own_words, const char *word)
{
    for (const struct meaning *own = own_words; own != NULL && own->word[0] != '\0'; own++)
        if (matches(own->word, word))
            return own;
    for (size_t row = words_index.first[bucket_of(word)]; row > 0; row = words_index.next[row])
        if (matches(words[row - 1].word, word))
            return &words[row - 1];
    return NULL;
}

const struct meaning *vocabulary_find_start(const char *text)
{
    const struct index *const index = &unspaced_index;
    for (size_t row = index->first[bucket_of(text)]; row > 0; row = index->next[row])
        if (strncmp(text, unspaced[row - 1].word, strlen(unspaced[row - 1].word)) == 0)
            return &unspaced[row - 1];
    return NULL;
}
