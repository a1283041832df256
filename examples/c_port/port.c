/* Four of XNA's members in C, and the loop that lets `cna-math check` judge them.
 *
 *   cc -ffp-contract=off port.c -o naive -lm          sums in float, and is wrong
 *   cc -ffp-contract=off -DWIDE port.c -o wide -lm    sums in double, as XNA does
 *   cna-math check -- ./wide
 */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef WIDE
typedef double Sum;
#else
typedef float Sum;
#endif

/* Of `n` floats in a row, with `n` that lie `stride` apart. */
static Sum products(const float *a, const float *b, int stride, int n) {
    Sum total = (Sum)a[0] * b[0];
    for (int i = 1; i < n; i++) total += (Sum)a[i] * b[i * stride];
    return total;
}

/* Each member finds its operands' floats end to end in `in`. */
static void dot(const float *in, float *out) { out[0] = (float)products(in, in + 3, 1, 3); }

static void length(const float *in, float *out) { out[0] = (float)sqrt(products(in, in, 1, 3)); }

static void transform(const float *in, float *out) {
    const float *matrix = in + 3;
    for (int j = 0; j < 3; j++) out[j] = (float)(products(in, matrix + j, 4, 3) + matrix[12 + j]);
}

static void multiply(const float *in, float *out) {
    for (int at = 0; at < 16; at++) out[at] = (float)products(in + at / 4 * 4, in + 16 + at % 4, 4, 4);
}

typedef struct {
    const char *line;
    void (*compute)(const float *in, float *out);
    int results;
} Member;

static const Member members[] = {
    {"member Vector3.Dot(Vector3, Vector3)", dot, 1},
    {"member Vector3.Length()", length, 1},
    {"member Vector3.Transform(Vector3, Matrix)", transform, 3},
    {"member Matrix.Multiply(Matrix, Matrix)", multiply, 16},
};

static const Member *find(const char *line) {
    for (size_t i = 0; i < sizeof members / sizeof *members; i++)
        if (strcmp(line, members[i].line) == 0) return &members[i];
    return NULL;
}

static void answer(const Member *member, char *line) {
    float in[32] = {0}, out[16];
    uint32_t word;
    int count = 0;
    printf("%s =>", line);
    for (char *text = strtok(line, " |"); text && count < 32; text = strtok(NULL, " |")) {
        word = (uint32_t)strtoul(text, NULL, 16);
        memcpy(&in[count++], &word, sizeof word);
    }
    member->compute(in, out);
    for (int i = 0; i < member->results; i++) {
        memcpy(&word, &out[i], sizeof word);
        printf(" %08lX", (unsigned long)word);
    }
    putchar('\n');
}

int main(void) {
    static char line[1 << 16];
    const Member *member = NULL; /* silence on the others says that this port lacks them */
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\r\n")] = '\0';
        if (strncmp(line, "member ", 7) == 0) {
            member = find(line);
            if (member) puts(line);
        } else if (member) {
            answer(member, line);
        }
    }
    return 0;
}
