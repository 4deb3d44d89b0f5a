import { Client, newEmail, PASSWORD } from '@academy/testing';

const url = process.env.ACADEMY_URL;
const visitor = new Client(url);
const register = (email) =>
  visitor.post('/api/auth/register', { email, password: PASSWORD, firstName: 'Ana' });

describe('registering', () => {
  it('signs the new learner in, with a cookie that scripts cannot read', async () => {
    const email = newEmail();
    const details = {
      email,
      password: PASSWORD,
      firstName: 'Ėglė',
      timeZone: 'Europe/Vilnius',
      role: 'admin',
    };
    const response = await visitor.post('/api/auth/register', details).expect(201);

    expect(response.body).toMatchObject({
      email,
      firstName: 'Ėglė',
      timeZone: 'Europe/Vilnius',
      role: 'learner',
      hasAccess: false,
    });
    expect(response.text).not.toMatch(/argon2|token/i);
    const [cookie] = response.get('Set-Cookie');
    expect(cookie).toMatch(/; Max-Age=2592000; Path=\/; HttpOnly; SameSite=Lax$/);
    await visitor
      .get('/api/auth/user')
      .set('cookie', cookie.split(';')[0])
      .expect(200, response.body);
  });

  it('makes one account of two spellings of an address that arrive at the same moment', async () => {
    const email = `ana-${newEmail()}`;
    const spellings = [email, email.replace('ana', 'Ana'), ` ${email.toUpperCase()} `];
    const responses = await Promise.all(spellings.map(register));

    expect(responses.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
    expect(responses.find(({ status }) => status === 409).body).toMatchObject({
      code: 'email_taken',
      fields: { email: expect.any(String) },
    });
    const ids = await Promise.all(
      spellings.map(async (each) => (await Client.signIn(url, each)).user.id),
    );
    expect(new Set(ids).size).toBe(1);
  });
});

describe('signing in and out', () => {
  it('answers a wrong password and an unknown address alike', async () => {
    const { user } = await Client.learner(url);
    const refusal = { statusCode: 401, code: 'invalid_credentials', message: 'Unauthorized' };
    await visitor
      .post('/api/auth/login', { email: user.email, password: 'wrong' })
      .expect(401, refusal);
    await visitor
      .post('/api/auth/login', { email: newEmail(), password: 'wrong' })
      .expect(401, refusal);
  });

  it('takes an accented password however the keyboard encodes it', async () => {
    const { user } = await Client.learner(url, { password: 'contraseña'.normalize('NFC') });
    expect((await Client.signIn(url, user.email, 'contraseña'.normalize('NFD'))).user.id).toBe(
      user.id,
    );
  });

  it('keeps its cookie apart from that of an academy on another port', async () => {
    const { cookie } = await Client.learner(url);
    const neighbour = `academy_sign_in_1=${'a'.repeat(43)}`;
    expect(cookie.split('=')[0]).toContain(new URL(url).port);
    await visitor.get('/api/auth/user').set('cookie', `${neighbour}; ${cookie}`).expect(200);

    const beforeChangeOfPort = cookie.replace(/^\w+/, 'academy_sign_in_2');
    await visitor.get('/api/auth/user').set('cookie', beforeChangeOfPort).expect(200);
  });

  it('/api/login leads to the sign-in page, and back to where the user was', async () => {
    const signIn = '/sign-in?returnTo=%2Fmodule%2Fx%3Fsection%3Db';
    await visitor
      .get('/api/login?returnTo=%2Fmodule%2Fx%3Fsection%3Db')
      .expect(302)
      .expect('location', signIn);
    await visitor
      .get('/api/login')
      .set('referer', `${url}/module/x?section=b`)
      .expect('location', signIn);

    const learner = await Client.learner(url);
    await learner.get('/api/login?returnTo=/courses').expect('location', '/courses');
    await learner.get('/api/login?returnTo=//example.com').expect('location', '/');
  });

  it('/api/logout ends that sign-in on the server, and no other', async () => {
    const phone = await Client.learner(url);
    const laptop = await Client.signIn(url, phone.user.email);
    await phone.get('/api/auth/user').expect(200);

    await phone
      .get('/api/logout')
      .expect(302)
      .expect('location', '/')
      .expect('set-cookie', /Max-Age=0/);
    await phone
      .get('/api/auth/user')
      .expect(401, { statusCode: 401, code: 'unauthorized', message: 'Unauthorized' });
    await laptop.get('/api/auth/user').expect(200);
  });
});

describe('the profile', () => {
  it('changes what it is sent, at once', async () => {
    const learner = await Client.learner(url, { lastName: 'Before' });
    await learner.read('/api/auth/user');
    await learner.patch('/api/profile', { timeZone: 'Asia/Tokyo', lastName: '' }).expect(200);
    expect(await learner.read('/api/auth/user')).toMatchObject({
      firstName: 'Learner',
      lastName: null,
      timeZone: 'Asia/Tokyo',
    });
  });

  it('changes the password given the current one, and signs other devices out', async () => {
    const phone = await Client.learner(url);
    const laptop = await Client.signIn(url, phone.user.email);
    await laptop.read('/api/auth/user');
    const change = (currentPassword) =>
      phone.put('/api/profile/password', { currentPassword, newPassword: 'a new password' });

    expect((await change('wrong').expect(400)).body.fields).toEqual({
      currentPassword: 'Is not your password',
    });
    await change(PASSWORD).expect(200);
    await phone.get('/api/auth/user').expect(200);
    await laptop.get('/api/auth/user').expect(401);
    await visitor
      .post('/api/auth/login', { email: phone.user.email, password: PASSWORD })
      .expect(401);
    await Client.signIn(url, phone.user.email, 'a new password');
  });

  it("does not take another account's address", async () => {
    const ana = await Client.learner(url);
    const ben = await Client.learner(url);
    await ana
      .put('/api/profile/email', { email: ben.user.email, currentPassword: PASSWORD })
      .expect(409);
  });
});

describe('an admin', () => {
  it('lists users a page at a time, with the total in a header', async () => {
    await Client.learner(url);
    const response = await (await Client.admin(url)).get('/api/admin/users?limit=1').expect(200);
    expect(response.body).toEqual([
      expect.objectContaining({ email: expect.any(String), createdAt: expect.any(String) }),
    ]);
    expect(Number(response.get('x-total-count'))).toBeGreaterThan(1);
  });

  it('gives and takes the role, with effect on the next request', async () => {
    const admin = await Client.admin(url);
    const learner = await Client.learner(url);
    const setRole = (role) =>
      admin.put(`/api/admin/users/${learner.user.id}/role`, { role }).expect(200);

    await learner.get('/api/admin/users').expect(403);
    await setRole('admin');
    await learner.get('/api/admin/users').expect(200);
    await setRole('learner');
    await learner.get('/api/admin/users').expect(403);
  });

  it('deletes a user, which signs them out and frees their address', async () => {
    const admin = await Client.admin(url);
    const learner = await Client.learner(url);
    await learner.read('/api/auth/user');

    await admin.delete(`/api/admin/users/${learner.user.id}`).expect(204);
    await learner.get('/api/auth/user').expect(401);
    await admin.delete(`/api/admin/users/${learner.user.id}`).expect(404);
    await register(learner.user.email).expect(201);
  });
});
