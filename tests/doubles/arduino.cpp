// Runs examples/valve_board on this machine. Input is the serial port, where "~" lets 150 ms pass.
// After each line and each "~" it prints the levels of pins 2 to 7.
#include <cstdint>
#include <cstdio>

enum { LOW, HIGH, OUTPUT };
static int levels[20], letter;
static unsigned long now = 1000;

unsigned long millis() { return now; }
void pinMode(int, int) {}
void digitalWrite(int pin, int level) { levels[pin] = level; }
struct {
  void begin(long) {}
  bool available() { return letter != '~'; }
  int read() { return letter; }
  void print(const char *text) { printf("%.2s ", text); }
} Serial;

#include "../../examples/valve_board/valve_board.ino"

int main() {
  setup();
  while ((letter = getchar()) != EOF) {
    now += letter == '~' ? 150 : 0;
    loop();
    if (letter != '~' && letter != '\n') continue;
    for (int pin = 2; pin <= 7; pin++) putchar(".#"[levels[pin]]);
    putchar('\n');
  }
}
