/** Claude Code's colours, each with the hue at which it ends and other names for it. */
const COLORS = [
  { color: 'red', upToHue: 15, shades: 'crimson scarlet maroon ruby' },
  { color: 'orange', upToHue: 42, shades: 'amber brown coral peach salmon' },
  { color: 'yellow', upToHue: 70, shades: 'gold golden lemon' },
  { color: 'green', upToHue: 160, shades: 'lime emerald olive mint' },
  { color: 'cyan', upToHue: 195, shades: 'teal aqua turquoise' },
  { color: 'blue', upToHue: 250, shades: 'navy azure sky' },
  { color: 'purple', upToHue: 295, shades: 'violet indigo lavender plum' },
  { color: 'pink', upToHue: 345, shades: 'magenta fuchsia rose' },
] as const;

/** From 0 to 360. A grey has none. */
function hueOf(hex: string): number | undefined {
  const digits = hex.length === 3 ? hex.replace(/./g, '$&$&') : hex;
  const [red = 0, green = 0, blue = 0] = [0, 2, 4].map((at) =>
    parseInt(digits.slice(at, at + 2), 16),
  );
  if (red === green && green === blue) return undefined;
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return ((angle * 180) / Math.PI + 360) % 360;
}

/** The closest of the eight colours to a hex code, or to a name such as `teal` or `dark-blue`. */
export function nearestColor(written: string): string | undefined {
  const hex = /^#([\da-f]{3}|[\da-f]{6})$/i.exec(written)?.[1];
  if (!hex) {
    const name = written.toLowerCase();
    return COLORS.find(
      ({ color, shades }) => name.endsWith(color) || shades.split(' ').includes(name),
    )?.color;
  }
  const hue = hueOf(hex);
  if (hue === undefined) return undefined;
  return COLORS.find(({ upToHue }) => hue < upToHue)?.color ?? 'red';
}
