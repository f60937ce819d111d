// The widgets' style sheet as text. `scripts/pack` writes the module.
declare const styles: string;
export default styles;
