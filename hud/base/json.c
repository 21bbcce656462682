#include "hud/base/json.h"

#include <math.h>
#include <stdlib.h>

#include "core/base/text.h"

json_t *json_text(struct span text) {
    struct buffer valid = {0};
    while (text.size)
        utf8_add(&valid, utf8_take(&text));
    json_t *string = json_stringn(buffer_string(&valid), valid.size);
    buffer_destroy(&valid);
    return string;
}

json_t *json_base64(struct span bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    struct buffer text = {0};
    for (size_t at = 0; at < bytes.size; at += 3) {
        size_t count = MIN(bytes.size - at, 3);
        unsigned group = 0;
        for (size_t i = 0; i < count; i++)
            group |= (unsigned)(uint8_t)bytes.data[at + i] << (16 - 8 * i);
        for (size_t i = 0; i < 4; i++)
            buffer_add_byte(&text, i <= count ? (uint8_t)digits[group >> (18 - 6 * i) & 63] : '=');
    }
    json_t *string = json_stringn_nocheck(buffer_string(&text), text.size);
    buffer_destroy(&text);
    return string;
}

json_t *json_money(money amount) {
    return json_string(money_format(amount).text);
}

json_t *json_money_if(bool known, money amount) {
    return known ? json_money(amount) : json_null();
}

json_t *json_time(int64_t seconds) {
    return seconds ? json_integer(seconds) : json_null();
}

json_t *json_figure(double value, int decimals) {
    double scale = pow(10, decimals);
    return json_real(round(value * scale) / scale + 0.0); // which turns -0 into 0
}

json_t *json_figure_if(bool known, double value, int decimals) {
    return known ? json_figure(value, decimals) : json_null();
}

bool json_write_line(FILE *out, json_t *value) {
    char *line = json_dumps(value, JSON_LINE_FLAGS); // json_dumpf() would write token by token
    bool written = line && fputs(line, out) != EOF && fputc('\n', out) != EOF;
    free(line);
    json_decref(value);
    return written;
}
