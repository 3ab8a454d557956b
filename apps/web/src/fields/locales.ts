/** Intl cannot list its locales. These are offered, and any other tag that it knows is accepted. */
export const COMMON_LOCALES = `en-US en-GB en-AU en-CA en-IE en-IN en-NZ en-ZA ar-AE ar-EG ar-SA bg-BG cs-CZ da-DK de-AT
  de-CH de-DE el-GR es-AR es-CO es-ES es-MX es-US fi-FI fr-BE fr-CA fr-CH fr-FR he-IL hi-IN hr-HR hu-HU id-ID it-IT ja-JP
  ko-KR ms-MY nb-NO nl-BE nl-NL pl-PL pt-BR pt-PT ro-RO ru-RU sk-SK sv-SE th-TH tr-TR uk-UA vi-VN zh-CN zh-HK
  zh-TW`.split(/\s+/);

const LANGUAGES = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' });

/** `de-CH` as "German (Switzerland)". */
export function languageOf(tag: string): string {
  return LANGUAGES.of(tag) ?? tag;
}
