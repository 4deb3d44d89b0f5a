import { SkippedQuestionError } from '../question-import.errors';

export type Script = 'superscript' | 'subscript';

const pairs = (plain: string, shifted: string) =>
  new Map(Array.from(plain, (character, index) => [character, shifted.charAt(index)]));

const FORMS: Record<Script, Map<string, string>> = {
  superscript: pairs(
    '0123456789+-−–=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVW',
    '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ',
  ),
  subscript: pairs('0123456789+-−–=()aehijklmnoprstuvx', '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ'),
};

/** These mean the same on the line as above it. */
const UNCHANGED = /[\s®™©°*†‡′ºª]/;

/** The text in Unicode's raised or lowered characters. */
export function shifted(text: string, script: Script): string {
  return Array.from(text, (character) => {
    const form = UNCHANGED.test(character) ? character : FORMS[script].get(character);
    if (form !== undefined) return form;
    throw new SkippedQuestionError(
      `A question with a ${script} "${character}", which plain text cannot show.`,
    );
  }).join('');
}
