import { Route, Routes } from 'react-router-dom';
import { UserPage } from './detail/user-page';
import { UserList } from './user-list-page';

export default function UsersTab() {
  return (
    <Routes>
      <Route index element={<UserList />} />
      <Route path=":id/*" element={<UserPage />} />
    </Routes>
  );
}
