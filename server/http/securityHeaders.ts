import type { onRequestHookHandler, onSendHookHandler } from 'fastify';
import helmet from 'helmet';
import { apiPath } from './apiPath.ts';

const CONTENT_SECURITY_POLICY = {
  defaultSrc: ["'self'"],
  scriptSrc: ["'self'"],
  // Emotion writes its styles into the page.
  styleSrc: ["'self'", "'unsafe-inline'"],
  workerSrc: ["'self'"],
  // A platform may keep its users' pictures anywhere.
  imgSrc: ["'self'", 'http:', 'https:', 'data:', 'blob:'],
  objectSrc: ["'none'"],
  baseUri: ["'self'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
};

// Built once. Fastify's plugin for Helmet would build it again for every request.
const setHeaders = helmet({
  contentSecurityPolicy: { useDefaults: false, directives: CONTENT_SECURITY_POLICY },
  // This server speaks plain HTTP. HSTS belongs to whatever adds TLS.
  strictTransportSecurity: false,
});

export const addSecurityHeaders: onRequestHookHandler = (request, reply, done) =>
  setHeaders(request.raw, reply.raw, (error) => done(error as Error | undefined));

/** A reply that a browser or a cache in front has kept could be shown to the next admin. Pictures may be kept. */
export const forbidStoring: onSendHookHandler = ({ url }, reply, payload, done) => {
  if (apiPath(url) !== undefined && !String(reply.getHeader('content-type')).startsWith('image/')) {
    reply.header('cache-control', 'no-store');
    for (const name of ['etag', 'last-modified', 'expires', 'cdn-cache-control', 'surrogate-control'])
      reply.removeHeader(name);
  }
  done(null, payload);
};
