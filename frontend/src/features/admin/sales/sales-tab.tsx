import { Navigate, Route, Routes } from 'react-router-dom';
import { Subsection } from '../kit/subsection';
import { Coupons } from './coupons';
import { OrderPage } from './order-page';
import { Orders } from './orders';
import { StrandedTeams } from './stranded-teams';

const HOME = '/admin/sales';
const PARTS = [
  { value: HOME, label: 'Orders' },
  { value: `${HOME}/coupons`, label: 'Coupons' },
];

export default function SalesTab() {
  return (
    <Routes>
      <Route element={<Subsection label="Sales" parts={PARTS} />}>
        <Route
          index
          element={
            <>
              <StrandedTeams />
              <Orders />
            </>
          }
        />
        <Route path="coupons" element={<Coupons />} />
      </Route>
      <Route path="orders/:id" element={<OrderPage />} />
      <Route path="*" element={<Navigate to={HOME} replace />} />
    </Routes>
  );
}
