// Bundles CSS, and lowers it to the oldest browsers that the site supports.
import * as lightningcss from "lightningcss";

export const OLDEST = { safari: [16, 4], ios: [16, 4], chrome: [111, 0], firefox: [115, 0] };

/**
 * Lightning CSS folds `translate`, `rotate` and `scale` into a `transform` of the same rule, and drops
 * those that come before it. It leaves values with a `var()` alone.
 * @type {lightningcss.Visitor<{}>}
 */
const refuseMixedTransforms = {
  Rule: {
    style({ value: { declarations, loc } }) {
      const properties = declarations?.declarations?.map(({ property }) => property) ?? [];
      if (properties.includes("transform") && properties.some((name) => /^(translate|rotate|scale)$/.test(name))) {
        throw new Error(`The CSS rule at line ${loc.line + 1} mixes transform with translate, rotate or scale. Use one kind, or var().`);
      }
    },
  },
};

/** The font of the site's headings, as static/css/look.css names it. */
export const FONT = "@fontsource/josefin-sans/files/josefin-sans-latin-700-normal.woff2";

/** @param {string} entry */
export function compileStyles(entry) {
  // Lightning CSS takes a version as one byte each for major, minor and patch.
  const pack = (/** @type {number[]} */ [major, minor]) => (major << 16) | (minor << 8);
  const { safari, ios, chrome, firefox } = OLDEST;
  const targets = { safari: pack(safari), ios_saf: pack(ios), chrome: pack(chrome), firefox: pack(firefox) };
  const { code, warnings } = lightningcss.bundle({ filename: entry, minify: true, targets, visitor: refuseMixedTransforms });
  const [warning] = warnings;
  if (warning) throw new Error(`${warning.loc.filename}:${warning.loc.line}: ${warning.message}`);
  return Buffer.from(code).toString();
}
