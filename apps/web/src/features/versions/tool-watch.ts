import type { ToolDetail } from '@optree/client';
import { api } from '../../api/client.ts';
import type { DraftWatch } from '../../document/saving/open-drafts.ts';

export const TOOL_WATCH: DraftWatch<ToolDetail> = {
  follows: ['tools', 'tool_drafts'],
  async isOutdated({ id, revision, published_version }: ToolDetail): Promise<boolean> {
    const [now] = (await api.tools.list({ id, summary: true })).items;
    return now?.revision !== revision || now.published_version !== published_version;
  },
};
