#include "formats/plural.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

enum { MAX_DEPTH = 100 };

typedef struct {
    const char *at;
    guint64 n;
    int depth;
    bool failed;
} Parser;

// An operator comes before any that it starts with.
static const struct {
    const char *text;
    char key;
    int precedence;
} operators[] = {
    {"||", '|', 1}, {"&&", '&', 2}, {"==", '=', 3}, {"!=", '!', 3}, {"<=", '[', 4},
    {">=", ']', 4}, {"<", '<', 4},  {">", '>', 4},  {"+", '+', 5},  {"-", '-', 5},
    {"*", '*', 6},  {"/", '/', 6},  {"%", '%', 6},
};

static guint64 parse_conditional(Parser *parser);

static bool accept(Parser *parser, const char *token) {
    parser->at += strspn(parser->at, " \t");
    if (parser->failed || !g_str_has_prefix(parser->at, token)) {
        return false;
    }
    parser->at += strlen(token);
    return true;
}

static guint64 parse_operand(Parser *parser) {
    int negations = 0;
    while (accept(parser, "!")) {
        negations++;
    }
    guint64 value = parser->n;
    if (accept(parser, "(")) {
        value = parse_conditional(parser);
        parser->failed |= !accept(parser, ")");
    } else if (!accept(parser, "n")) {
        char *end = NULL;
        parser->failed |= !g_ascii_isdigit(*parser->at);
        value = g_ascii_strtoull(parser->at, &end, 10);
        parser->at = end;
    }
    return negations == 0 ? value : (value == 0) == negations % 2;
}

static guint64 apply(char key, guint64 left, guint64 right) {
    switch (key) {
    case '|':
        return left || right;
    case '&':
        return left && right;
    case '=':
        return left == right;
    case '!':
        return left != right;
    case '[':
        return left <= right;
    case ']':
        return left >= right;
    case '<':
        return left < right;
    case '>':
        return left > right;
    case '+':
        return left + right;
    case '-':
        return left - right;
    case '*':
        return left * right;
    case '/':
        return right != 0 ? left / right : 0;
    default:
        return right != 0 ? left % right : 0;
    }
}

static guint64 parse_binary(Parser *parser, int least_precedence) {
    guint64 value = parse_operand(parser);
    size_t i = 0;
    while (i < G_N_ELEMENTS(operators)) {
        if (operators[i].precedence >= least_precedence && accept(parser, operators[i].text)) {
            guint64 right = parse_binary(parser, operators[i].precedence + 1);
            value = apply(operators[i].key, value, right);
            i = 0;
        } else {
            i++;
        }
    }
    return value;
}

static guint64 parse_conditional(Parser *parser) {
    parser->failed |= ++parser->depth > MAX_DEPTH;
    guint64 value = parse_binary(parser, 0);
    if (accept(parser, "?")) {
        guint64 when_true = parse_conditional(parser);
        parser->failed |= !accept(parser, ":");
        guint64 when_false = parse_conditional(parser);
        value = value ? when_true : when_false;
    }
    parser->depth--;
    return value;
}

int plural_evaluate(const char *expression, int n) {
    Parser parser = {.at = expression, .n = n};
    guint64 value = parse_conditional(&parser);
    bool ended = accept(&parser, ";") || *parser.at == '\0';
    return ended && !parser.failed && value <= G_MAXINT ? (int)value : -1;
}
