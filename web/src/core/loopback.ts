/** Whether a URL's host name means "this machine", wherever it is opened. */
export const isLoopback = (hostname: string) => /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
