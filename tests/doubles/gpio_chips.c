// Stands in for the kernel under the real libgpiod, by LD_PRELOAD. /dev/null answers as a chip with the lines GPIO0
// to GPIO7, and /dev/zero as an expander whose lines have no names. Each change prints both chips' pin levels.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <linux/gpio.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

static char levels[2][9] = {"--------", "--------"};
static struct gpio_v2_line_request held[2];

char *realpath(const char *path, char *resolved) {
  char *(*real)(const char *, char *) = dlvsym(RTLD_NEXT, "realpath", "GLIBC_2.3");
  if (!real) real = dlsym(RTLD_NEXT, "realpath");
  return strncmp(path, "/sys/dev/char/1:", 16) ? real(path, resolved) : strdup("/sys/bus/gpio");
}

static int drive(int chip, __u64 mask, __u64 active) {
  int low = !!(held[chip].config.flags & GPIO_V2_LINE_FLAG_ACTIVE_LOW);
  for (unsigned i = 0; i < held[chip].num_lines; i++)
    if (mask >> i & 1) levels[chip][held[chip].offsets[i]] = '0' + ((active >> i & 1) ^ low);
  dprintf(1, "%s %s\n", levels[0], levels[1]);
  return 0;
}

int ioctl(int fd, unsigned request, void *argument) {
  struct stat file;
  if (_IOC_TYPE(request) != 0xB4 || fstat(fd, &file))
    return ((int (*)(int, unsigned long, void *))dlsym(RTLD_NEXT, "ioctl"))(fd, request, argument);
  int chip = minor(file.st_rdev) == 5;
  if (request == GPIO_GET_CHIPINFO_IOCTL) {
    struct gpiochip_info *info = argument;
    sprintf(info->name, "gpiochip%d", chip);
    strcpy(info->label, chip ? "mcp23017" : "pinctrl-rp1");
    info->lines = 8;
    return 0;
  }
  if (request == GPIO_V2_GET_LINEINFO_IOCTL) {
    struct gpio_v2_line_info *line = argument;
    if (!chip) sprintf(line->name, "GPIO%u", line->offset);
    return 0;
  }
  if (request == GPIO_V2_GET_LINE_IOCTL) {
    struct gpio_v2_line_request *lines = argument;
    if (!(lines->config.flags & GPIO_V2_LINE_FLAG_OUTPUT)) return errno = EPERM, -1;
    lines->fd = dup(fd);
    held[chip] = *lines;
    __u64 active = 0;
    for (unsigned i = 0; i < lines->config.num_attrs; i++)
      if (lines->config.attrs[i].attr.id == GPIO_V2_LINE_ATTR_ID_OUTPUT_VALUES)
        active |= lines->config.attrs[i].attr.values & lines->config.attrs[i].mask;
    return drive(chip, -1, active);
  }
  if (request == GPIO_V2_LINE_SET_VALUES_IOCTL) {
    struct gpio_v2_line_values *values = argument;
    return drive(chip, values->mask, values->bits);
  }
  return errno = EINVAL, -1;
}
