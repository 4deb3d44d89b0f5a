import { buildExcerpt } from './excerpt';
import { TextIndex } from './text-index';

const FILLER = 'Ærøskøbing weiß das ﬁx. '.repeat(300);
const TEXTS = {
  polish: `${FILLER}Sklep w mieście Łódź. ${FILLER}`,
  german: 'Die Straße ist lang.',
  vietnamese: 'Giữ chân khách hàng'.normalize('NFD'),
  french: 'L’œuvre de l’entreprise',
  greek: 'Οι πελάτες φεύγουν',
  russian: 'Удержание клиентов: всё о нём',
  logos: 'Draws logos for a shop',
  chinese: `${'今天天气很好，我们去公园。'.repeat(500)}用CRM提高客户留存率。${'明天下雨。'.repeat(500)}`,
  apart: '留存很难。客户很多。客户很忙。',
  japanese: '顧客データを分析して、解約を減らします。',
  thai: 'เราต้องการรักษาลูกค้าเก่าไว้',
  korean: '고객이 떠나면 재구매율을 보세요',
  arabic: 'الاحتفاظ بِالعُمَلاء مهم',
  year: 'عام 2027 مهم',
  hebrew: 'שימור הַלָּקוֹחוֹת חשוב',
  hindi: 'ग्राहक का काम',
};
const textIndex = new TextIndex(() => 0);
const found = (query) => textIndex.find(query, 8).map(({ item }) => item);

beforeAll(async () => {
  for (const [id, text] of Object.entries(TEXTS)) {
    await textIndex.put(id, { id, title: '', context: '', keywords: '', text });
  }
});

it.each([
  ['Lodz', 'polish', 'Łódź'],
  ['ＬＯＤＺ', 'polish', 'Łódź'],
  ['Strasse', 'german', 'Straße'],
  ['khach hang', 'vietnamese', 'khách hàng'],
  ["l'oeuvre", 'french', 'œuvre'],
  ['ΠΕΛΑΤΕΣ', 'greek', 'πελάτες'],
  ['все', 'russian', 'всё'],
  ['logo shop', 'logos', 'logos'],
  ['留存率', 'chinese', '留存率'],
  ['存率', 'chinese', '留存率'],
  ['率', 'chinese', '留存率'],
  ['crm', 'chinese', 'CRM'],
  ['CRM客户', 'chinese', 'CRM提高客户'],
  ['如何提高留存？', 'chinese', '提高客户留存'],
  ['解約', 'japanese', '解約'],
  ['ﾃﾞｰﾀ', 'japanese', 'データ'],
  ['顧客の分析をする', 'japanese', '顧客データを分析'],
  ['ลูกค้า', 'thai', 'ลูกค้า'],
  ['고객을', 'korean', '고객이'],
  ['구매'.normalize('NFD'), 'korean', '재구매율'],
  ['عملاء', 'arabic', 'العُمَلاء'],
  ['לקוחות', 'hebrew', 'הַלָּקוֹחוֹת'],
  ['काम', 'hindi', 'काम'],
])('finds %s first in the %s text, and opens the excerpt near it', (query, id, shown) => {
  const [{ item, terms }] = textIndex.find(query, 8);
  expect(item).toBe(id);

  const excerpt = buildExcerpt(TEXTS[id], terms);
  expect(excerpt.slice(0, 60)).toContain(shown.normalize('NFC'));
  expect(excerpt.length).toBeLessThan(200);
});

it('splits Chinese into words, and puts the text that has them side by side first', () => {
  expect(found('客户留存')).toEqual(['chinese', 'apart']);
  expect(found('留存 公园')).toEqual(['chinese']);
});

it('takes Arabic digits for the same number', () => {
  expect(found('مهم ٢٠٢٧')).toEqual(['year']);
});

it.each(['存留', 'を学ぶ', 'कम', 'เกา'])('finds nothing for %s', (query) => {
  expect(found(query)).toEqual([]);
});

it('shows the stretch that has the most of the words, and marks where it is cut', () => {
  const text = `Churn ${'and so on '.repeat(30)}1 2 3 4 5 6 churn rate ${'x '.repeat(30)}`;
  expect(buildExcerpt(text, { words: ['churn', 'rate'], fragments: [] })).toBe(
    `…1 2 3 4 5 6 churn rate${' x'.repeat(20)}…`,
  );
});

it.each(['a', '留', '😀', 'ก้'])(
  'keeps an excerpt short and whole in an endless run of %s',
  (letter) => {
    const excerpt = buildExcerpt(`${letter.repeat(50_000)} end`, { words: ['end'], fragments: [] });
    expect(excerpt).toMatch(/^….{1,250} end$/u);
    expect(excerpt.isWellFormed()).toBe(true);
  },
);
