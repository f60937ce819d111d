import { parameterNames } from "./link.js";
import { storedKeys } from "./stored.js";

/** The only settings and stored records that the first screen follows, or that change nothing. */
const FOLLOWED = /^(lang|theme|utm_\w+|fbclid|nimsum\.(language|theme))$/;

/** Whether this visitor will see what a newcomer sees at the front page. */
export const isFront = () => [...parameterNames(), ...storedKeys()].every((name) => FOLLOWED.test(name));
