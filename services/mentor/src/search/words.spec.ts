import { sampleSection } from '@academy/testing';
import { buildCourseIndex, firstAnswer } from '../answers/without-database';

const LESSONS = {
  polish: 'Our shop in Łódź sells on the Hauptstraße too.',
  chinese: '提高客户留存率的方法是先统计流失的客户，再询问原因。',
  japanese: '顧客データを分析して、解約を減らします。',
  korean: '고객이 떠나면 재구매율을 보세요.',
};
const sections = Object.entries(LESSONS).map(([id, content]) => ({
  ...sampleSection(id),
  content,
}));
const courseIndex = await buildCourseIndex({ modules: [{ id: 'shop', title: 'Shop', sections }] });

it.each([
  ['Lodz Hauptstrasse', 'polish'],
  ['如何提高客户留存率？', 'chinese'],
  ['解約を減らす', 'japanese'],
  ['고객의 재구매율은?', 'korean'],
])('answers %s from the %s lesson', async (question, sectionId) => {
  expect(await firstAnswer(courseIndex, question)).toMatchObject({
    citations: [{ sectionId }],
  });
});
