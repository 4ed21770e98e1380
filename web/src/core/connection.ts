import type { ErrorNotice, Fields, Notice, Ok, Reply, RequestType, ServerEvent } from "../protocol/messages";

/** Why a request came to nothing. After `disconnected` it may or may not have taken effect. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorNotice["code"] | "disconnected",
    message: string,
    readonly registration?: ErrorNotice["registration"],
  ) {
    super(message);
  }
}

export const isRefusal = (error: unknown, ...codes: Refusal["code"][]): error is Refusal =>
  error instanceof Refusal && codes.includes(error.code);

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export const disconnected = () => new Refusal("disconnected", "There is no connection to the server just now.");

/** As many as the server lets wait. */
const MAX_UNANSWERED = 64;
/** A longer request would have the server close the connection. */
const MAX_REQUEST_BYTES = 16 * 1024;

interface Listener {
  opened(): void;
  /** Any message at all has arrived. */
  heard(): void;
  event(event: ServerEvent): void;
  closed(): void;
}

/** One WebSocket, which pairs replies with their requests. Once closed it tells its listener nothing more. */
export class Connection {
  private readonly socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
  private readonly unanswered = new Map<unknown, { resolve(reply: Ok): void; reject(why: Refusal): void }>();
  private lastId = 0;

  constructor(private readonly listener: Listener) {
    this.socket.onopen = () => listener.opened();
    this.socket.onmessage = (message: MessageEvent<string>) => this.receive(JSON.parse(message.data) as Notice);
    this.socket.onclose = () => {
      this.close();
      listener.closed();
    };
  }

  async request<T extends RequestType>(type: T, fields: Fields<T>): Promise<Reply<T>> {
    if (this.socket.readyState !== WebSocket.OPEN) throw disconnected();
    if (this.unanswered.size >= MAX_UNANSWERED) throw new Refusal("rate_limited", "The server is slow to answer.");
    const id = ++this.lastId;
    const text = JSON.stringify({ type, id, ...fields });
    if (new Blob([text]).size > MAX_REQUEST_BYTES) throw new Refusal("too_large", "That is too long to send.");
    this.socket.send(text);
    return (await new Promise<Ok>((resolve, reject) => this.unanswered.set(id, { resolve, reject }))) as Reply<T>;
  }

  close() {
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    for (const request of this.unanswered.values()) request.reject(disconnected());
    this.unanswered.clear();
  }

  private receive(notice: Notice) {
    this.listener.heard();
    const id = "id" in notice ? notice.id : undefined;
    const request = this.unanswered.get(id);
    this.unanswered.delete(id);
    if (notice.type === "ok") request?.resolve(notice);
    else if (notice.type === "error" && request) {
      request.reject(new Refusal(notice.code, notice.message, notice.registration));
    } else this.listener.event(notice);
  }
}
