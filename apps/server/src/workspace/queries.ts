import { KeyQueries } from '../access/queries.ts';
import type { Queries as AgentQueries } from '../agents/queries.ts';
import { AlertQueries } from '../alerts/queries.ts';
import { AuditQueries } from '../audit/queries.ts';
import { AnswerQueries } from '../calls/answer-queries.ts';
import { CallQueries } from '../calls/queries.ts';
import { ConnectionQueries } from '../connections/queries.ts';
import { ConversationQueries } from '../conversations/queries.ts';
import { ConversationSearch } from '../conversations/search-queries.ts';
import { HistoryCipher } from '../crypto/history-cipher.ts';
import { DraftQueries } from '../drafts/queries.ts';
import { StageQueries } from '../drafts/stages.ts';
import { CountQueries } from '../health/queries.ts';
import { RunQueries } from '../history/queries.ts';
import { RunSearch } from '../history/search-queries.ts';
import { SettingQueries } from '../preferences/queries.ts';
import { SecretQueries } from '../secrets/queries.ts';
import { ScrubQueries, type Session, type StoreOf } from '../store/index.ts';
import { MetaQueries } from '../store/meta.ts';

interface Queries extends AgentQueries {
  meta: MetaQueries;
  scrubs: ScrubQueries;
  settings: SettingQueries;
  keys: KeyQueries;
  runs: RunQueries;
  conversations: ConversationQueries;
  conversationSearch: ConversationSearch;
  runSearch: RunSearch;
  counts: CountQueries;
  alerts: AlertQueries;
  calls: CallQueries;
  answers: AnswerQueries;
}
export type Store = StoreOf<Queries>;

/** The queries of every subject. A subject's own `Store` type shows it only those that it may use. */
export function queriesOf(session: Session, encryptionKey: Buffer): Queries {
  return {
    meta: new MetaQueries(session),
    scrubs: new ScrubQueries(session.db),
    audit: new AuditQueries(session),
    settings: new SettingQueries(session),
    keys: new KeyQueries(session),
    secrets: new SecretQueries(session),
    connections: new ConnectionQueries(session),
    tools: new DraftQueries(session, 'tools'),
    agents: new DraftQueries(session, 'agents'),
    tasks: new DraftQueries(session, 'tasks'),
    stages: new StageQueries(session),
    runs: new RunQueries(session, new HistoryCipher(encryptionKey)),
    conversations: new ConversationQueries(session),
    conversationSearch: new ConversationSearch(session.reader),
    runSearch: new RunSearch(session.reader),
    counts: new CountQueries(session),
    alerts: new AlertQueries(session),
    calls: new CallQueries(session.db),
    answers: new AnswerQueries(session.db),
  };
}
