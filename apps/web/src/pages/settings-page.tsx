import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';
import { HostsSection } from './settings/hosts-section.tsx';
import { KeysSection } from './settings/keys-section.tsx';
import { LimitsSection } from './settings/limits-section.tsx';
import { settingsQuery } from './settings/queries.ts';

export function SettingsPage(): ReactNode {
  return (
    <Page title="Settings">
      <Loaded query={useQuery(settingsQuery)} what="the settings">
        {(settings) => (
          <div className="mx-auto flex w-full max-w-200 flex-col gap-9">
            <KeysSection />
            <HostsSection hosts={settings.allow_hosts} />
            <LimitsSection settings={settings} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}
