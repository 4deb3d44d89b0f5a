import { App, ConfigProvider, theme, type ThemeConfig } from 'antd';
import { LoaderCircle } from 'lucide-react';
import { useMemo, useSyncExternalStore, type ReactNode } from 'react';
import './allow-styles';

const FORM = {
  validateMessages: { required: 'Must not be empty', whitespace: 'Must not be empty' },
};

/** Ant Design's own spinner is read out as part of the name, and can stay after a quick answer. */
const BUTTON = { loadingIcon: <LoaderCircle aria-hidden className="size-4 animate-spin" /> };

const dark = () => matchMedia('(prefers-color-scheme: dark)');

function onSchemeChange(notify: () => void) {
  const scheme = dark();
  scheme.addEventListener('change', notify);
  return () => {
    scheme.removeEventListener('change', notify);
  };
}

function themeOf(isDark: boolean): ThemeConfig {
  const styles = getComputedStyle(document.documentElement);
  const color = (name: string) => styles.getPropertyValue(`--color-${name}`);
  const [ink, muted, link] = [color('ink'), color('muted'), color('brand-ink')];

  return {
    algorithm: isDark ? theme.darkAlgorithm : theme.defaultAlgorithm,
    token: {
      ...{ colorPrimary: color('brand'), colorLink: link, colorInfo: link },
      ...{
        colorPrimaryHover: color('brand-hover'),
        colorLinkHover: link,
        colorErrorHover: color('danger'),
      },
      ...{ colorSuccess: color('success'), colorSuccessBg: color('success-soft') },
      ...{ colorWarning: color('warning'), colorWarningBg: color('warning-soft') },
      ...{ colorError: color('danger'), colorErrorBg: color('danger-soft') },
      ...{ colorInfoBg: color('brand-soft'), colorPrimaryBg: color('brand-soft') },
      ...{ colorText: ink, colorTextSecondary: muted, colorTextDescription: muted },
      ...{ colorTextPlaceholder: muted, colorBgLayout: color('canvas') },
      ...{ colorBgContainer: color('surface'), colorBgElevated: color('surface') },
      ...{ colorBorder: color('line-strong'), colorBorderSecondary: color('line') },
      fontFamily: styles.getPropertyValue('--font-sans'),
      borderRadius: 8,
      controlHeight: 36,
      motion: !matchMedia('(prefers-reduced-motion: reduce)').matches,
    },
    components: {
      Tabs: {
        itemSelectedColor: link,
        itemHoverColor: link,
        itemActiveColor: link,
        inkBarColor: link,
      },
      Segmented: {
        trackBg: color(isDark ? 'sunken' : 'line'),
        itemSelectedBg: color(isDark ? 'brand-soft' : 'surface'),
        itemSelectedColor: link,
        itemColor: ink,
      },
      Button: {
        ...{ dangerColor: color('surface'), primaryShadow: 'none', dangerShadow: 'none' },
        ...{ defaultHoverColor: link, defaultHoverBorderColor: link, defaultActiveColor: link },
      },
      Pagination: { itemActiveColor: link, itemActiveColorHover: link },
      // The colour of what an empty table says.
      Table: { colorTextDisabled: muted },
    },
  };
}

/** Dresses Ant Design in the tokens of the learner's screens. */
export function Theme({ children }: { children: ReactNode }) {
  const isDark = useSyncExternalStore(onSchemeChange, () => dark().matches);
  const config = useMemo(() => themeOf(isDark), [isDark]);

  return (
    <ConfigProvider theme={config} form={FORM} button={BUTTON}>
      <App component="div">{children}</App>
    </ConfigProvider>
  );
}
