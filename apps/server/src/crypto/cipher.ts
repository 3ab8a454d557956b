import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';

const [IV_BYTES, TAG_BYTES] = [12, 16];

/** Random bytes are drawn for many IVs at once, since a draw costs a third of an encryption. Each byte is used once. */
const IVS_PER_DRAW = 256;
let unused = Buffer.alloc(0);

function newIv(): Buffer {
  if (unused.length === 0) unused = randomBytes(IVS_PER_DRAW * IV_BYTES);
  const iv = unused.subarray(0, IV_BYTES);
  unused = unused.subarray(IV_BYTES);
  return iv;
}

/** AES-256-GCM. The name is authenticated too, so that a value cannot be moved to another row. */
export function encryptToBytes(key: Buffer, name: string, value: string | Uint8Array): Buffer {
  const iv = newIv();
  const cipher = createCipheriv('aes-256-gcm', key, iv).setAAD(Buffer.from(name));
  return Buffer.concat([iv, cipher.update(value), cipher.final(), cipher.getAuthTag()]);
}

/** Throws unless `bytes` were made with this key and name. */
export function decryptBytes(key: Buffer, name: string, bytes: Uint8Array): Buffer {
  const decipher = createDecipheriv('aes-256-gcm', key, bytes.subarray(0, IV_BYTES), { authTagLength: TAG_BYTES });
  decipher.setAAD(Buffer.from(name)).setAuthTag(bytes.subarray(-TAG_BYTES));
  return Buffer.concat([decipher.update(bytes.subarray(IV_BYTES, -TAG_BYTES)), decipher.final()]);
}

/** Encrypts to a string, for a text column. */
export function encrypt(key: Buffer, name: string, value: string): string {
  return encryptToBytes(key, name, value).toString('base64');
}

export function decrypt(key: Buffer, name: string, ciphertext: string): string {
  return decryptBytes(key, name, Buffer.from(ciphertext, 'base64')).toString();
}
