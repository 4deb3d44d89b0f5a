import { generateKeyPairSync, sign, X509Certificate } from 'node:crypto';

/** A DER value. Node reads certificates, and has no call that makes one. */
function der(tag: number, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  const { length } = body;
  const long = length < 256 ? [0x81, length] : [0x82, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.from([tag, ...(length < 128 ? [length] : long)]), body]);
}

const sequence = (...parts: Buffer[]) => der(0x30, ...parts);
const integer = (value: number) => der(0x02, Buffer.from([value]));
const objectId = (hex: string) => der(0x06, Buffer.from(hex, 'hex'));
const time = (text: string) => der(0x17, Buffer.from(text));

const ECDSA_WITH_SHA256 = sequence(objectId('2a8648ce3d040302'));
const COMMON_NAME = objectId('550403');
const ALTERNATIVE_NAMES = objectId('551d11');

/** A key and a certificate for 127.0.0.1, as PEM. The certificate is its own authority. */
export function selfSignedCertificate(): { key: string; cert: string } {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const name = sequence(der(0x31, sequence(COMMON_NAME, der(0x0c, Buffer.from('Test server')))));
  const loopback = sequence(der(0x87, Buffer.from([127, 0, 0, 1])));
  const version3 = der(0xa0, integer(2));
  const serialNumber = integer(1);

  const signed = sequence(
    version3,
    serialNumber,
    ECDSA_WITH_SHA256,
    name,
    sequence(time('200101000000Z'), time('491231000000Z')),
    name,
    publicKey.export({ type: 'spki', format: 'der' }),
    der(0xa3, sequence(sequence(ALTERNATIVE_NAMES, der(0x04, loopback)))),
  );
  const signature = der(0x03, Buffer.from([0]), sign('sha256', signed, privateKey));

  return {
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
    cert: new X509Certificate(sequence(signed, ECDSA_WITH_SHA256, signature)).toString(),
  };
}
