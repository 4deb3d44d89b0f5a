import { Navigate, Route, Routes } from 'react-router-dom';
import { Subsection } from '../ui/page';
import { Coupons } from '../coupons/coupon-list-page';
import { OrderPage } from './order-page';
import { Orders } from './order-list-page';
import { StrandedTeams } from './stranded-teams-alert';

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
