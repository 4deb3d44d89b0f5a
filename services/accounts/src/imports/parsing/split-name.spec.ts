import { splitName } from './split-name';

it.each([
  ['Ana', 'Ana', ''],
  ['Ana María Silva', 'Ana María', 'Silva'],
  ['Silva, Ana', 'Ana', 'Silva'],
  ['García López, Ana María', 'Ana María', 'García López'],
  ['GARCÍA LÓPEZ, ANA', 'ANA', 'GARCÍA LÓPEZ'],
  ['Ana Silva, PhD', 'Ana', 'Silva, PhD'],
  ['Ana Silva, Ph.D., ACCA', 'Ana', 'Silva, Ph.D., ACCA'],
  ['Silva, Ana, PhD', 'Ana', 'Silva, PhD'],
  ['Ben Lee Jr.', 'Ben', 'Lee Jr.'],
  ['Ben Lee, Jr.', 'Ben', 'Lee, Jr.'],
  ['Prof. Dr. Ana Silva', 'Ana', 'Silva'],
  ['Ana van der Berg', 'Ana', 'van der Berg'],
  ['Van Nguyen', 'Van', 'Nguyen'],
  ['Ana Silva, MEd', 'Ana', 'Silva, MEd'],
  ['Ana Silva, PharmD, SHRM-CP', 'Ana', 'Silva, PharmD, SHRM-CP'],
  ['Ana Silva, CEng MICE', 'Ana', 'Silva, CEng MICE'],
  ['Ana Silva, Dipl.-Ing.', 'Ana', 'Silva, Dipl.-Ing.'],
  ['Ana Silva (she/her)', 'Ana', 'Silva (she/her)'],
  ['Dr. med. Ana Silva', 'Ana', 'Silva'],
  ['García López, A.', 'A.', 'García López'],
  ['García López, JoAnn', 'JoAnn', 'García López'],
  ['van Berg, JAN', 'JAN', 'van Berg'],
  ['', '', ''],
])('splits %j', (full, firstName, lastName) => {
  expect(splitName(full)).toEqual({ firstName, lastName });
});

it.each([
  ['Kowalska Anna Maria', 'Anna Maria', 'Kowalska'],
  ['De Luca Anna', 'Anna', 'De Luca'],
  ['MARTIN DUPONT Anne Marie', 'Anne Marie', 'MARTIN DUPONT'],
  ['LE GALL MARIE', 'MARIE', 'LE GALL'],
  ['Le Anh', 'Anh', 'Le'],
])('splits %j, whose last name comes first', (full, firstName, lastName) => {
  expect(splitName(full, true)).toEqual({ firstName, lastName });
});
