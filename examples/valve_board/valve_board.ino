// An Arduino that switches the valves for `edge-agent spray`. The protocol is in docs/boom.md.

const int PINS[] = {2, 3, 4, 5, 6, 7};  // one for each nozzle, from the left
const int OPEN = HIGH, SHUT = LOW;      // swap them for a relay board that switches on at low
const unsigned long SILENCE_MS = 200;

const int NOZZLES = sizeof PINS / sizeof PINS[0];
const int DIGITS = (NOZZLES + 3) / 4;
const int LINE = 1 + DIGITS + 1 + 4;  // V, the valves, *, the check

char line[LINE];
int received = 0;
unsigned long heard = 0;

int hexValue(char digit) { return digit <= '9' ? digit - '0' : digit - 'A' + 10; }

uint16_t crc(const char *text, int length) {  // CRC-16/XMODEM
  uint16_t sum = 0;
  for (int i = 0; i < length; i++) {
    sum ^= (uint16_t)(uint8_t)text[i] << 8;
    for (int bit = 0; bit < 8; bit++) sum = sum & 0x8000 ? sum << 1 ^ 0x1021 : sum << 1;
  }
  return sum;
}

void obey() {
  if (received != LINE || line[0] != 'V' || line[1 + DIGITS] != '*') return;
  uint16_t check = 0;
  for (int i = LINE - 4; i < LINE; i++) check = check << 4 | hexValue(line[i]);
  if (check != crc(line, 1 + DIGITS)) return;
  for (int nozzle = 0; nozzle < NOZZLES; nozzle++)
    digitalWrite(PINS[nozzle], hexValue(line[DIGITS - nozzle / 4]) >> nozzle % 4 & 1 ? OPEN : SHUT);
  heard = millis();
  Serial.print("OK\n");
}

void setup() {
  for (int pin : PINS) {
    digitalWrite(pin, SHUT);
    pinMode(pin, OUTPUT);
    digitalWrite(pin, SHUT);  // some boards ignore a write to an input
  }
  Serial.begin(115200);
}

void loop() {
  if (Serial.available()) {
    char letter = Serial.read();
    if (letter == '\n') {
      obey();
      received = 0;
    } else if (received < LINE) {
      line[received++] = letter;
    } else {
      received = LINE + 1;  // too long
    }
  }
  if (millis() - heard > SILENCE_MS)
    for (int pin : PINS) digitalWrite(pin, SHUT);
}
